"""What the commands and the game do when the index no longer has NumPy for Pyodide."""

import re
import shutil
from pathlib import Path
from urllib.request import urlopen

import pytest
from playwright.sync_api import Browser, expect

from fivedice import PRESETS, Player, new_game, ruleset
from sitebuild.cache import products
from sitebuild.wheels import solver_wheels
from support.games import rolled
from support.playing import roll
from support.screens import at, bring, choose_setting, go, stored_games, tap
from support.sites import build_py, serving
from support.watch import Watch


@pytest.fixture
def machine(built: Path, tmp_path: Path) -> dict[str, str]:
    """The environment of a build that has everything cached but NumPy, and whose pip looks in one empty folder."""
    for kind in ["pyodide-site", "stdlib", "image", "wheel", *(f"table-{name}" for name in PRESETS)]:
        product = products(kind)[0]
        shutil.copytree(product, tmp_path / "cache" / kind / product.name)
    (tmp_path / "index").mkdir()
    folders = {"FIVEDICE_CACHE": "cache", "FIVEDICE_DIST": "dist", "PIP_FIND_LINKS": "index"}
    return {"PIP_NO_INDEX": "1"} | {name: str(tmp_path / folder) for name, folder in folders.items()}


def test_a_build_to_deploy_fails_and_says_what_to_do(machine: dict[str, str], tmp_path: Path) -> None:
    with build_py(**machine) as build:
        said = build.stdout.read()
    assert build.returncode == 1
    assert "NumPy for Pyodide could not be fetched" in said
    assert "locks/pyodide-solver.txt, as docs/hosting.md describes" in said
    assert not list(tmp_path.glob("dist*"))


def test_serve_warns_and_all_but_solving_works_until_the_wheel_is_back(
    machine: dict[str, str], browser: Browser, watch: Watch, tmp_path: Path
) -> None:
    options = {"locale": "en-US", "reduced_motion": "reduce", "service_workers": "block"}
    with serving(**machine) as (url, said, _), browser.new_context(**options) as context:
        assert "WARNING: serving the game without NumPy. House rules have no hints" in said
        assert "locks/pyodide-solver.txt, as docs/hosting.md describes" in said
        assert not (tmp_path / "dist").exists()
        watch.follow(context, url)
        page = context.new_page()
        workers: list[str] = []
        page.on("worker", lambda worker: workers.append(worker.url))
        page.goto(url)
        choose_setting(page, coach="hint", pace="instant")
        players = [Player("Mei"), Player(computer="perfect")]
        bring(page, rolled(new_game(ruleset("bga"), players), "23456"))
        tap(page, "hint")
        expect(at(page, "advised-move").first).to_contain_text("Large straight")
        tap(page, "box-large_straight", "confirm")
        expect(page.locator("h1")).to_contain_text("Round 2")
        roll(page)
        assert len(stored_games(page)[0].turns) == 2

        go(page, "house?rules=chaser&groups=distinct")
        tap(page, "solve")
        expect(at(page, "problem")).to_contain_text("built without the solver")
        expect(at(page, "try-again")).to_have_count(0)
        assert {re.search(r"(\w+)-worker", worker)[1] for worker in workers} == {"engine"}
        assert watch.unexpected() == []

    shutil.copy(solver_wheels()["numpy"], tmp_path / "index")
    with serving(**machine) as (url, said, _):
        assert "WARNING" not in said
        [wheel] = (tmp_path / "cache").glob("serve/*/python/*/numpy-*.whl")
        with urlopen(url + "/".join(wheel.parts[-3:])) as response:
            assert response.read() == solver_wheels()["numpy"].read_bytes()
