import pytest

from engine.test_released import NAMES, WITHOUT_NUMPY, check_names


@pytest.mark.parametrize("module", [module for module in NAMES if module not in WITHOUT_NUMPY])
def test_every_name_is_at_its_path_with_its_parameters(module):
    check_names(module)
