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


FORBIDDEN = [
    ("features/coach/coach.js", "../meter/meter.js", "noRestrictedImports"),
    ("features/pad/controls.js", "../../features/live/room.js", "noRestrictedImports"),
    ("game/sound.js", "../features/pad/controls.js", "noRestrictedImports"),
    ("widgets/settings.js", "../game/sound.js", "noRestrictedImports"),
    ("ui/dice.js", "../platform/storage/settings.js", "noRestrictedImports"),
    ("ui/icons.js", "../platform/python/engine.js", "noRestrictedImports"),
    ("platform/storage/games.js", "../../ui/draw.js", "noRestrictedImports"),
    ("platform/solutions/solutions.js", "lit-html", "noRestrictedImports"),
    ("game/selection.js", "./turn.js", "noImportCycles"),
]


def test_biome_refuses_imports_against_the_layers_and_between_features(tmp_path):
    shutil.copytree(ROOT / "js", tmp_path / "js")
    shutil.copy(ROOT / "biome.json", tmp_path)
    for module, imported, _ in FORBIDDEN:
        append(tmp_path / "js" / module, f'export * from "{imported}";')
    found = complaints([*BIOME, "--max-diagnostics=none"], tmp_path)
    assert [case for case in FORBIDDEN if not re.search(rf"{case[0]}\S* lint/\w+/{case[2]}", found)] == []


@pytest.mark.parametrize(
    ("module", "imported", "contract"),
    [("rules/dice.py", "fivedice.game", "Imports go down"), ("game/events.py", "fivedice.game.state", "No import")],
)
def test_import_linter_refuses_an_import_against_the_layers(tmp_path, module, imported, contract):
    shutil.copytree(ENGINE, tmp_path / "fivedice")
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    append(tmp_path / "fivedice" / module, f"import {imported}")
    assert re.search(f"{contract}.* BROKEN", complaints([Path(sys.executable).with_name("lint-imports")], tmp_path))
