"""Which attempt at a daily game counts."""

import pytest

from fivedice import Record
from support.games import ask, played

DAY = "2026-12-25"
KEY = f"{DAY}/bga"


def attempt(game_id: str, started: int, moves: int) -> Record:
    return Record(played(seed=f"daily/{KEY}", luck=started, moves=moves), game_id, started, daily=DAY)


def noted_after(*attempts: Record, noted=None) -> dict:
    noted = dict(noted or {})
    for record in attempts:
        noted |= ask("note_attempt", record=record.to_json(), noted=noted)
    return noted


def test_an_attempt_begins_with_its_first_roll_and_ends_with_its_total():
    assert noted_after(attempt("a", 1, 0)) == {}
    assert noted_after(attempt("a", 1, 1))[KEY] == {"date": DAY, "rules": "bga", "id": "a", "started": 1, "total": None}
    finished = attempt("a", 1, 99)
    assert noted_after(attempt("a", 1, 1), finished, attempt("a", 1, 2))[KEY]["total"] == finished.game.totals[0]


@pytest.mark.parametrize("order", [1, -1])
def test_the_attempt_that_began_first_stands(order):
    assert noted_after(*[attempt("a", 1, 3), attempt("b", 2, 99)][::order])[KEY]["id"] == "a"


def test_a_damaged_note_gives_way():
    assert noted_after(attempt("b", 2, 1), noted={KEY: {"id": 7}})[KEY]["id"] == "b"


@pytest.mark.parametrize(
    ("moves", "unfinished", "rules", "state", "streak"),
    [
        (1, ["a"], "bga", "open", 0),
        (1, [], "bga", "given_up", 0),
        (99, [], "bga", "finished", 1),
        (99, [], "chaser", "unplayed", 1),
    ],
)
def test_how_the_day_stands(moves, unfinished, rules, state, streak):
    noted = ["rubbish", *noted_after(attempt("a", 1, moves)).values()]
    day = ask("daily", noted=noted, today=DAY, rules=rules, unfinished=unfinished)
    assert (day["state"], day["streak"]) == (state, streak)
