"""The checks on the code's shape can fail."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from sitebuild.paths import ENGINE, NODE_MODULES, ROOT

BIOME = ["node", NODE_MODULES / "@biomejs/biome/bin/biome", "lint", "--vcs-enabled=false", "js"]


def complaints(command: list, folder: Path) -> str:
    environment = {**os.environ, "PYTHONPATH": str(folder)}
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    assert done.returncode == 1, done.stdout + done.stderr
    return done.stdout + done.stderr


def append(file: Path, line: str) -> None:
    file.write_text(file.read_text(encoding="utf-8") + line + "\n", encoding="utf-8")


@pytest.mark.parametrize(
    ("module", "imported", "rule"),
    [
        ("platform/storage/games.js", "../../ui/draw.js", "noRestrictedImports"),
        ("platform/solutions/solutions.js", "lit-html", "noRestrictedImports"),
        ("game/hand.js", "./turn.js", "noImportCycles"),
    ],
)
def test_biome_refuses_an_import_against_the_layers(tmp_path, module, imported, rule):
    shutil.copytree(ROOT / "js", tmp_path / "js")
    shutil.copy(ROOT / "biome.json", tmp_path)
    append(tmp_path / "js" / module, f'export * from "{imported}";')
    assert re.search(rf"{module}\S* lint/\w+/{rule}", complaints(BIOME, tmp_path))


@pytest.mark.parametrize(
    ("module", "imported", "contract"),
    [("rules/dice.py", "fivedice.game", "Imports go down"), ("game/events.py", "fivedice.game.state", "No import")],
)
def test_import_linter_refuses_an_import_against_the_layers(tmp_path, module, imported, contract):
    shutil.copytree(ENGINE, tmp_path / "fivedice")
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    append(tmp_path / "fivedice" / module, f"import {imported}")
    assert re.search(f"{contract}.* BROKEN", complaints([Path(sys.executable).with_name("lint-imports")], tmp_path))
