"""Taking another device's settings."""

import pytest

from fivedice.storage.settings import settings_to_take


def set_up(rules="bga", name=""):
    players = [{"name": name, "computer": None}]
    return {"rules": {"id": rules, "switches": {}, "name": ""}, "players": players, "sharedDice": False}


DEFAULTS = {"setup": set_up(), "knownRules": ""}
BACKUP = {"setup": set_up("chaser", "Mei"), "knownRules": "chaser"}


@pytest.mark.parametrize(
    ("ours", "taken"),
    [
        ({"knownRules": "none"}, ["setup", "knownRules"]),
        ({"knownRules": "kniffel", "setup": set_up("kniffel"), "chosen": ["setup"]}, ["setup"]),
        ({"knownRules": "kniffel", "setup": set_up("kniffel", "Bo"), "chosen": ["setup"]}, []),
        ({"knownRules": "kniffel", "setup": set_up("yacht"), "chosen": ["setup"]}, []),
    ],
)
def test_a_new_phones_answer_about_its_rules_does_not_keep_a_backups_set_up_out(ours, taken):
    assert list(settings_to_take(BACKUP, DEFAULTS | ours, DEFAULTS)) == taken
