"""The engine as a library, installed outside the checkout."""

import shutil
import subprocess
import sys
import zipfile

import pytest

import fivedice
from sitebuild.cache import files_in
from sitebuild.paths import ENGINE, ROOT
from sitebuild.wheels import engine_wheel

PLAY_A_GAME = """
import sys
sys.path.insert(0, sys.argv[1])
import fivedice
assert "fivedice.strategy" not in sys.modules
assert fivedice.table.Table and fivedice.advise
game = fivedice.new_game(fivedice.ruleset("chaser"), ["Ann"], seed="packaging")
while not game.over:
    game = fivedice.roll(game)
    offers = fivedice.offers(game.rules, game.dice, game.sheet.filled)
    game = fivedice.score(game, max(offers, key=offers.get))
print(fivedice.__file__.startswith(sys.argv[1]), len(game.turns), game.sheets[0].total)
"""


def run(*command, folder):
    done = subprocess.run([str(word) for word in command], cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def git_url(folder):
    """A repository of the files as they are now, so that the test needs no commit and works in an exported copy."""
    repository = folder / "repository"
    shutil.copytree(ROOT / "py", repository / "py", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "LICENSE", "build.py", ".gitignore"):
        shutil.copyfile(ROOT / name, repository / name)
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    for command in (["init"], ["add", "."], [*identity, "commit", "--no-verify", "-m", "Snapshot"]):
        run("git", *command, folder=repository)
    return f"git+{repository.as_uri()}"


@pytest.mark.parametrize("source", ["wheel", "git"])
@pytest.mark.slow
def test_an_installed_copy_plays_a_game_with_only_the_standard_library(source, tmp_path):
    requirement = engine_wheel() if source == "wheel" else git_url(tmp_path)
    target = tmp_path / "installed"
    run(sys.executable, "-m", "pip", "install", "--target", target, requirement, folder=tmp_path)
    assert sorted(path.name for path in target.iterdir()) == ["fivedice", f"fivedice-{fivedice.__version__}.dist-info"]
    # -I and -S hide the checkout and every installed package.
    played = [
        run(sys.executable, "-I", "-S", "-c", PLAY_A_GAME, path, folder=tmp_path) for path in (target, ROOT / "py")
    ]
    assert played[0].startswith("True 12 ")
    assert played[0] == played[1]


def test_the_wheel_holds_the_whole_engine_and_its_licence():
    with zipfile.ZipFile(engine_wheel()) as wheel:
        names = set(wheel.namelist())
    assert {name for name in names if ".dist-info/" not in name} == {
        file.relative_to(ENGINE.parent).as_posix() for file in files_in(ENGINE)
    }
    assert f"fivedice-{fivedice.__version__}.dist-info/licenses/LICENSE" in names
