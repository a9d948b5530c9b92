"""The files from which the solver's worker starts."""

import gzip
import io
import json
import zipfile

import pytest

from fivedice.rules.spec import rules_data
from fivedice.table import Table
from sitebuild.image import run_in_pyodide
from sitebuild.paths import ROOT
from sitebuild.shell import BuildError
from sitebuild.solver_image import check_solver_image, solver_files
from sitebuild.wheels import pyodide_wheels
from solver.solved import table_of
from support.sheets import OWN_SHEETS

pytestmark = pytest.mark.slow

SOLVE_ALL = """def main():
    import json, os
    os.symlink("/out/numpy.so", "/numpy.so")
    from fivedice.solver import solve_packed
    with open("/out/rules.json") as file:
        print(*(solve_packed(json.dumps(rules)).hex() for rules in json.load(file)))"""


@pytest.fixture(scope="module")
def files():
    return solver_files(pyodide_wheels("site")["numpy"])


@pytest.fixture
def folder(files, tmp_path):
    (tmp_path / "image.zip").write_bytes(gzip.decompress(files.image))
    (tmp_path / "numpy.so").write_bytes(gzip.decompress(files.library))
    return tmp_path


def test_sheets_that_the_build_never_rehearsed_are_solved_as_on_the_host(folder):
    sheets = [rules for rules in OWN_SHEETS.values() if len(rules.boxes) <= 11]
    (folder / "rules.json").write_text(json.dumps([rules_data(rules) for rules in sheets]))
    (folder / "solve.py").write_text(SOLVE_ALL)
    tables = run_in_pyodide(folder / "solve.py", folder / "image.zip", out=folder).split()
    for rules, table in zip(sheets, tables, strict=True):
        assert Table.from_bytes(rules, bytes.fromhex(table)).par == pytest.approx(table_of(rules).par, rel=1e-6)


def test_the_build_refuses_an_image_that_lacks_a_module(files, folder):
    whole = zipfile.ZipFile(io.BytesIO(gzip.decompress(files.image)))
    with zipfile.ZipFile(folder / "image.zip", "w") as thinner:
        for name in set(whole.namelist()) - {"fivedice/table/pages.pyc"}:
            thinner.writestr(name, whole.read(name))
    with pytest.raises(BuildError, match=r"fivedice\.table\.pages"):
        check_solver_image(folder)


def test_the_editor_names_the_size_of_the_download(files):
    message = json.loads((ROOT / "js/locales/en.json").read_bytes())["house.unsolved"]
    assert f"about {sum(map(len, files)) / 1e6:.0f} MB" in message
