"""What release 1.0.0 gave to programs. The fixtures were written by that release, and never change."""

import ast
import inspect
import json
import re
from functools import reduce
from importlib import import_module

import pytest

from fivedice import api, ruleset
from fivedice.fields import dump_json
from support.games import FIXTURES, ask

NAMES = {
    module: [re.match(r"  ([\w.]+)(.*)", line).groups() for line in lines]
    for module, *lines in map(str.splitlines, re.split(r"\n(?=\w)", (FIXTURES / "names-1.txt").read_text()))
}
# Pyodide runs these tests without NumPy, so tests/solver has the solver's share.
WITHOUT_NUMPY = [module for module in NAMES if not module.startswith("fivedice.solver")]
REQUESTS = [json.loads(line) for line in (FIXTURES / "requests-1.jsonl").read_text(encoding="utf-8").splitlines()]


def check_parameters(released: str, function) -> None:
    """Each call that was legal still is, and binds each argument to the same name."""
    old = ast.parse(f"def old{released}: ...").body[0].args
    new = inspect.signature(function)
    by_position = [argument.arg for argument in old.args]
    by_name = [argument.arg for argument in old.kwonlyargs]
    required = by_position[: len(by_position) - len(old.defaults)]
    required += [name for name, default in zip(by_name, old.kw_defaults, strict=True) if default is None]
    assert new.bind(*by_position, **{name: name for name in by_name}).arguments == {
        name: name for name in by_position + by_name
    }
    new.bind(**dict.fromkeys(required))
    new.bind(*by_position, *(["more"] if old.vararg else []), **dict.fromkeys(by_name + ["more"] * bool(old.kwarg)))


def check_names(module: str) -> None:
    for name, parameters in NAMES[module]:
        *path, last = name.split(".")
        owner = reduce(getattr, path, import_module(module))
        if parameters:
            check_parameters(parameters, getattr(owner, last))
        elif not hasattr(owner, last):
            # A field with no default, or one that the constructor sets.
            assert last in inspect.get_annotations(owner) or last in owner.__init__.__code__.co_names, name


@pytest.mark.parametrize("module", WITHOUT_NUMPY)
def test_every_name_is_at_its_path_with_its_parameters(module):
    check_names(module)


@pytest.mark.parametrize(
    "changed",
    [lambda b, a, *, c=0: 0, lambda a, b, *, c: 0, lambda a, b: 0, lambda a, b, more, *, c=0: 0],
    ids=["reordered", "now required", "gone", "another required"],
)
def test_a_broken_signature_would_be_noticed(changed):
    check_parameters("(a, b, *, c=...)", lambda a, b, more=0, *, c=0: 0)
    with pytest.raises((TypeError, AssertionError)):
        check_parameters("(a, b, *, c=...)", changed)


def test_fingerprints_stay_since_tables_leaderboards_and_puzzles_hang_on_them():
    lines = (FIXTURES / "fingerprints-1.txt").read_text().splitlines()
    assert len(lines) == 294
    for fingerprint, name, *switches in map(str.split, lines):
        assert ruleset(name, **dict(switch.split("=") for switch in switches)).fingerprint == fingerprint


def without_additions(now, then):
    """`now`, less the keys, the trailing items and the trailing columns that `then` lacks."""
    if isinstance(then, str) and then.startswith('{"format":"fivedice-game"'):
        return dump_json(without_additions(json.loads(now), json.loads(then)))
    if isinstance(then, str) and then.startswith("\ufeffdate,"):
        rows = without_additions(*([line.split(",") for line in text.splitlines()] for text in (now, then)))
        return "".join(",".join(row) + "\r\n" for row in rows)
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: without_additions(now[key], then[key]) for key in now if key in then}
    if isinstance(now, list) and isinstance(then, list):
        return [without_additions(*pair) for pair in zip(now, then, strict=False)]
    return pytest.approx(now) if isinstance(now, float) else now


@pytest.mark.parametrize("case", REQUESTS, ids=lambda case: case["request"]["op"])
def test_the_entry_point_still_answers_what_it_answered(case):
    table = (FIXTURES.parent / "solver/fixtures/chaser-distinct.table").read_bytes()
    ask("load_table", table, rules={"id": "chaser", "switches": {"groups": "distinct"}})
    reply = json.loads(api.handle(json.dumps(case["request"]), bytes.fromhex(case.get("attachment", ""))))
    assert without_additions(reply["ok"], case["reply"]) == case["reply"]


def test_an_old_path_gives_the_very_same_objects():
    from fivedice.archive import check_mergeable
    from fivedice.scoring import Box

    assert Box is import_module("fivedice.rules.boxes").Box
    assert check_mergeable is import_module("fivedice.history.merging").check_mergeable
    assert import_module("fivedice").lookahead is import_module("fivedice.strategy.lookahead")
    with pytest.raises(ModuleNotFoundError):
        import_module("fivedice.no_such_module")
