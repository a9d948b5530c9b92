from dataclasses import replace

import pytest

from fivedice import Record, Written
from fivedice.fields import Fields
from fivedice.game.corrections import correct
from fivedice.strategy.puzzles import from_mistakes, read_puzzle
from fivedice.strategy.review import review
from sitebuild.pyodide.rehearsal import export_text
from solver.solved import table_of
from support.device import Device
from support.games import ask, ask_review, played

TODAY = "2026-12-30"


def own_puzzles():
    game = played("chaser")
    reviewed = review(table_of(game.rules), game)
    return reviewed, from_mistakes(table_of(game.rules), reviewed, 0, TODAY)


def test_own_puzzles_are_the_costliest_mistakes():
    reviewed, puzzles = own_puzzles()
    assert [puzzle.position for puzzle in puzzles] == [decision.position for decision in reviewed.costliest(0)[:3]]


def test_a_mistake_returns_at_growing_intervals_until_it_is_solved():
    puzzle, dues = own_puzzles()[1][0], []
    for right in (True, False, True, True, True):
        puzzle = puzzle.answered(puzzle.due, right=right, now=1)
        dues.append(puzzle.due)
    assert dues == ["2027-01-02", "2027-01-03", "2027-01-06", "2027-01-13", None]
    assert (puzzle.tries, puzzle.right) == (5, 4)
    assert read_puzzle(Fields(puzzle.to_data())) == puzzle


def test_a_generated_puzzle_returns_only_if_it_was_missed():
    puzzle = replace(own_puzzles()[1][0], own=False)
    assert puzzle.answered(TODAY, right=True, now=1).due is None
    assert puzzle.answered(TODAY, right=False, now=1).answered("2026-12-31", right=True, now=2).due == "2027-01-03"


def asked(op, record, **request):
    ask("load_table", table_of(record.game.rules).to_bytes(), rules={"id": record.game.rules.id})
    request |= {"record": record.to_json(), "today": TODAY}
    return ask_review(**request) if op == "review" else ask(op, **request)


def next_puzzle(puzzles, records, person="name:mei"):
    return ask("next_puzzle", puzzles=puzzles, records=records, person=person, today=TODAY, rules={"id": "chaser"})


@pytest.mark.slow
def test_everyone_with_a_name_gets_the_puzzles_of_their_own_seat_and_they_keep_their_progress():
    record = Record(played("chaser", ["Mei", "Bo"]), "g")
    stored = [puzzle | {"tries": 1} for puzzle in asked("review", record)["newPuzzles"]]
    assert [puzzle["person"] for puzzle in stored] == ["name:mei"] * 3 + ["name:bo"] * 3
    shown = [next_puzzle(stored, {"g": record.to_json()}, f"name:{name}") for name in ("mei", "bo", "al")]
    assert [(each["origin"], each["puzzle"]["person"]) for each in shown] == [
        ("own", "name:mei"),
        ("own", "name:bo"),
        (None, "name:al"),
    ]
    again = asked("review", record, puzzles=stored)
    assert (again["newPuzzles"], again["stalePuzzles"]) == ([], [])
    # An older release gave a device's puzzles to its owner, whoever had made the mistake.
    other = next_puzzle([stored[3] | {"person": "name:mei"}], {"g": record.to_json()})
    assert (other["origin"], other["who"]["seat"]) == ("theirs", 1)


def test_a_slip_that_has_been_corrected_is_no_puzzle():
    record = Record(played("chaser", real_dice=True), "g")
    slip, other, _ = asked("review", record)["newPuzzles"]
    assert next_puzzle([slip], {}) == {"kind": "gamesNeeded", "games": ["g"]}
    origins = [next_puzzle([slip], {"g": text})["origin"] for text in (record.to_json(), None, "{damaged")]
    assert origins == ["own", "earlier", "earlier"]

    index = len(slip["filled"])
    turn = record.game.turns[index]
    mended = Record(correct(record.game, index, Written(0, turn.ending.box, turn.points)), "g")
    shown = next_puzzle([None, {"due": "2000-01-01"}, slip, other], {"g": mended.to_json()})
    assert (shown["puzzle"], shown["stale"]) == (other, [slip])
    generated = next_puzzle([slip], {"g": mended.to_json()})
    assert (generated["origin"], generated["stale"]) == (None, [slip])
    stored = [slip, other, slip | {"dismissed": True}, slip | {"game": "another"}, None]
    assert asked("review", mended, puzzles=stored)["stalePuzzles"] == [slip]


def test_a_dismissed_puzzle_is_neither_due_nor_counted_and_no_import_brings_it_back():
    puzzle = own_puzzles()[1][0].to_data()
    dismissed = ask("dismiss_puzzle", puzzle=puzzle)
    assert ask("drills", puzzles=[dismissed], today=TODAY)["due"] == 0
    device = Device()
    for each in (dismissed, puzzle | {"tries": 2}):
        device.take(export_text([], puzzles=[each]).encode())
    assert device.values("puzzles") == [dismissed]


def test_the_home_screen_counts_a_persons_sound_puzzles_that_are_due_up_to_a_limit():
    due = own_puzzles()[1][0].to_data() | {"due": TODAY}
    others = [{"due": "2027-01-01"}, {"due": None}, {"person": "name:bo"}, {"dice": "9"}]
    puzzles = [due, *(due | {"id": f"other{number}"} | change for number, change in enumerate(others))]
    many = [due | {"id": str(number)} for number in range(60)]
    counts = [ask("drills", puzzles=each, today=TODAY) for each in (puzzles, many)]
    assert [(each["due"], each["hasMore"]) for each in counts] == [(1, False), (50, True)]
