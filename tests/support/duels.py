"""Two-player positions in which the win and points part ways."""

from dataclasses import replace

from fivedice import new_game, ruleset
from fivedice.rules.sheet import read_sheet
from support.games import rolled, with_turns

BGA = ruleset("bga")


def sheet_of(total, *open_boxes):
    """With zeros in its other boxes."""
    return replace(read_sheet(BGA, {box: 0 for box in BGA.index if box not in open_boxes}), extra=total)


def level_until(*open_boxes, **options):
    """Al and Bo have the same entries in all their other boxes."""
    turns = [f"12346 {box}" for box in BGA.index if box not in open_boxes for _ in range(2)]
    return with_turns(new_game(BGA, ["Al", "Bo"], **options), *turns)


def last_chance():
    """Bo needs 29 in Chance, and has 66644 with one reroll: best for points is to stop, and to lose."""
    return rolled(rolled(with_turns(level_until("chance"), "66655 chance"), "11123"), "66644")


def sure_win():
    """Al leads by 12 with 66661 for Chance. Stopping gives up points, but Bo, who is yet to play, can't catch up."""
    return rolled(with_turns(level_until("sixes", "chance"), "66612 sixes", "61123 sixes"), "66661")


def long_shot():
    """Al trails by 18 with 33355 for four of a kind. Holding the threes is best for points, but can't win."""
    game = with_turns(level_until("sixes", "four_of_a_kind"), "11123 sixes", "66623 sixes")
    return rolled(rolled(game, "11123"), "33355")


def lost_cause():
    """Bo has only the large straight left, and trails by more than it pays."""
    game = with_turns(
        level_until("five_of_a_kind", "large_straight"),
        "66666 five_of_a_kind",
        "12346 five_of_a_kind",
        "23456 large_straight",
    )
    return rolled(game, "23466")
