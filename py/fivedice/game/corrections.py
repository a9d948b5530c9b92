"""Taking back and mending entries. Only a game with real dice allows it."""

from fivedice.errors import IllegalMove, Refused
from fivedice.game.events import Ending, Entered, Event, Rolled, Scored, Written
from fivedice.game.moves import apply, replay, turn_to
from fivedice.game.pad import enter
from fivedice.game.state import Game
from fivedice.rules.sheet import Sheet


def undo(game: Game) -> Game:
    """The game before its last event."""
    check_real_dice(game)
    if not game.events:
        raise IllegalMove("nothing_to_undo", "nothing has been entered yet")
    return replay(game.restarted(), game.events[:-1])


def before_turn(game: Game, turn_index: int) -> Game:
    """The game as it stood when that turn began, with its player to move and the others' events during it."""
    earlier, _ = _around_ending(game, turn_index)
    turn = game.turns[turn_index]
    rolls = [index for index, event in enumerate(earlier) if isinstance(event, Rolled) and event.seat == turn.seat]
    own = rolls[len(rolls) - len(turn.rolls) :]
    others = (event for index, event in enumerate(earlier) if index not in own)
    return turn_to(replay(game.restarted(), others), turn.seat)


def correct(game: Game, turn_index: int, entry: Entered | Written, *, first_roll: bool | None = None) -> Game:
    """The game with one turn replaced by `entry`, and all that came later played again on top of it.

    `first_roll` says whether the dice were the turn's first, where that is known.
    """
    earlier, later = _around_ending(game, turn_index)
    old = game.turns[turn_index]
    if entry.seat != old.seat:
        raise IllegalMove("out_of_turn", f"it was seat {old.seat + 1}'s turn", seat=old.seat + 1)
    same_dice = isinstance(entry, Entered) and sorted(entry.faces) == sorted(old.dice or ())
    # If only the box was wrong, the rolls still hold, and the review can use them.
    if old.rolls and same_dice and first_roll in (None, len(old.rolls) == 1):
        mended = replay(game.restarted(), (*earlier, Scored(entry.seat, entry.box)))
    else:
        mended = enter(before_turn(game, turn_index), entry, first_roll=bool(first_roll))
    for event in later:
        try:
            mended = apply(mended, event)
        except Refused as fault:
            broken = game.turns[len(mended.turns)]
            box, round_number = broken.ending.box, len(broken.after.entries)
            raise IllegalMove(
                "breaks_later_entry",
                f"seat {event.seat + 1}'s entry in {box}, round {round_number}, would be illegal: {fault}",
                round=round_number,
                box=box,
                cause=fault.as_data(),
            ) from fault
    return mended


def _around_ending(game: Game, turn_index: int) -> tuple[tuple[Event, ...], tuple[Event, ...]]:
    """The events before and after the one that ended that turn."""
    check_real_dice(game)
    if not 0 <= turn_index < len(game.turns):
        raise IllegalMove("no_such_turn", f"the game has no finished turn {turn_index}")
    events = game.events
    ending = [index for index, event in enumerate(events) if isinstance(event, Ending)][turn_index]
    return events[:ending], events[ending + 1 :]


def check_real_dice(game: Game) -> None:
    if not game.real_dice:
        raise IllegalMove("entries_are_final", "with the page's own dice every move is final")


def sheet_without(game: Game, turn_index: int) -> Sheet:
    """The sheet of that turn's player as it stands, but for that turn's entry."""
    mended, sheet = game.turns[turn_index], Sheet(game.rules)
    for turn in game.turns:
        if turn.seat == mended.seat and turn is not mended:
            sheet = sheet.write(turn.ending.box, turn.points, turn.after.extra - turn.before.extra)
    return sheet
