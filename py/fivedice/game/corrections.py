"""Taking back and mending entries. Only a game with real dice allows it."""

from fivedice.errors import IllegalMove, Refused
from fivedice.game.events import Entered, Scored, Written
from fivedice.game.state import Game, replay
from fivedice.rules.sheet import Sheet


def undo(game: Game) -> Game:
    """The game before its last event."""
    check_real_dice(game)
    if not game.events:
        raise IllegalMove("nothing_to_undo", "nothing has been entered yet")
    return replay(game.restarted(), game.events[:-1])


def before_turn(game: Game, turn_index: int) -> Game:
    """The game as it stood when that turn began."""
    check_real_dice(game)
    if not 0 <= turn_index < len(game.turns):
        raise IllegalMove("no_such_turn", f"the game has no finished turn {turn_index}")
    return replay(game.restarted(), (event for turn in game.turns[:turn_index] for event in turn.events))


def correct(game: Game, turn_index: int, entry: Entered | Written) -> Game:
    """The game with one turn replaced by `entry`, and all later turns played again on top of it."""
    mended = before_turn(game, turn_index)
    old = game.turns[turn_index]
    # If only the box was wrong, the rolls still hold, and the review can use them.
    same_dice = old.rolls and isinstance(entry, Entered) and sorted(entry.faces) == sorted(old.dice or ())
    mended = replay(mended, (*old.rolls, Scored(entry.seat, entry.box)) if same_dice else (entry,))
    for turn in game.turns[turn_index + 1 :]:
        try:
            mended = replay(mended, turn.events)
        except Refused as fault:
            raise IllegalMove(
                "breaks_later_entry",
                f"seat {turn.seat + 1}'s entry in {turn.ending.box}, round {mended.round}, would be illegal: {fault}",
                round=mended.round,
                box=turn.ending.box,
                cause=fault.as_data(),
            ) from fault
    return replay(mended, game.rolls)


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
