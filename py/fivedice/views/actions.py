"""What this device may do in a game now. The page offers just these, and works none of it out."""

from __future__ import annotations

from fivedice import protocol
from fivedice.formats.record import Record
from fivedice.game import MAX_PAD_PLAYERS, Game
from fivedice.game.roster import turn_after_skip
from fivedice.game.undo import Trail
from fivedice.rules.dice import DICE_COUNT
from fivedice.strategy.chances.contest import contest_of

MOST_HELD = DICE_COUNT - 1
"""With more dice held, there is nothing to roll."""


def open_actions(record: Record, trail: Trail) -> list[protocol.Action]:
    game = record.game
    here = not game.over and game.seat in game.local_seats
    person = here and not game.computer_at(game.seat)
    rolling = person and game.rolls_left > 0
    on_pad = person and game.real_dice
    actions: dict[protocol.Action, object] = {
        "roll": rolling and not game.real_dice,
        "enter_roll": rolling and game.real_dice,
        "hold": rolling and game.dice,
        "score": person and game.dice,
        "enter": person and game.real_dice and not game.dice,
        "computer": here and not person,
        "drop_computer": here and not person and game.playing,
        "coach": person and record.allows_coach and game.may_have_hints(game.seat) and (game.dice or game.real_dice),
        "correct": game.real_dice and game.turns,
        "undo": game.real_dice and (game.events or trail.past),
        "redo": trail.undone,
        "turn_to": may_turn_to(game),
        "skip": on_pad and game.cut_in is None and turn_after_skip(game),
        "join": on_pad and len(game.players) < MAX_PAD_PLAYERS,
        "come_back": on_pad and game.left,
        "rename_seat": game.real_dice,
        "leave": may_leave(game),
        "challenge_link": game.over and game.seed is not None,
    }
    return [name for name, is_open in actions.items() if is_open]


def may_coach_for_win(record: Record) -> bool:
    """Whether it is the turn of a person here who could be advised for the win, with dice or before them."""
    game = record.game
    person = not game.over and game.seat in game.local_seats and not game.computer_at(game.seat)
    return person and record.allows_coach and contest_of(game, game.seat) is not None


def may_turn_to(game: Game) -> list[int]:
    """The other seats for which a turn can be entered now."""
    return [seat for seat in game.to_finish if seat != game.seat] if game.real_dice else []


def may_leave(game: Game) -> list[int]:
    """The seats that this device can take out of the game."""
    playing = game.playing
    return [seat for seat in playing if seat not in game.elsewhere] if len(playing) > 1 and not game.over else []
