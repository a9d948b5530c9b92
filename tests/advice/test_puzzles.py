import pytest

from fivedice import PRESETS, ruleset
from fivedice.fields import Fields
from fivedice.strategy.advisor import rank
from fivedice.strategy.puzzles import KINDS, from_mistakes, generate, progress, read_puzzle, tempting
from fivedice.strategy.review import review
from solver.solved import table_of
from support.games import played

TODAY = "2026-12-30"


def own_puzzles():
    game = played("chaser")
    findings = review(table_of(game.rules), game)
    return findings, from_mistakes(findings, 0, TODAY)


@pytest.mark.parametrize("name", PRESETS)
def test_in_a_generated_puzzle_the_tempting_move_is_clearly_wrong(name):
    table = table_of(PRESETS[name])
    for seed in "abc":
        puzzle = generate(table, seed, "keep", TODAY)
        moves = rank(table, puzzle.position)
        assert moves[0].expected - tempting(table, puzzle.position, moves).expected >= 2
        assert read_puzzle(Fields(puzzle.to_data())) == puzzle


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_can_be_asked_for(kind):
    assert [generate(table_of(ruleset("bga")), seed, kind, TODAY).kind for seed in "abcd"].count(kind) >= 3


def test_own_puzzles_are_the_costliest_mistakes():
    findings, puzzles = own_puzzles()
    assert [puzzle.position for puzzle in puzzles] == [decision.position for decision in findings.costliest(0, 3)]


def test_a_mistake_returns_at_growing_intervals_until_it_is_solved():
    puzzle, dues = own_puzzles()[1][0], []
    for right in (True, False, True, True, True):
        puzzle = puzzle.answered(puzzle.due, right=right)
        dues.append(puzzle.due)
    assert dues == ["2027-01-02", "2027-01-03", "2027-01-06", "2027-01-13", None]
    assert progress([puzzle])[puzzle.kind] == {"puzzles": 1, "solved": 1, "tries": 5, "right": 4}


def test_a_generated_puzzle_returns_only_if_it_was_missed():
    puzzle = generate(table_of(ruleset("chaser")), "a", "box", TODAY)
    assert puzzle.answered(TODAY, right=True).due is None
    assert puzzle.answered(TODAY, right=False).answered("2026-12-31", right=True).due == "2027-01-03"
