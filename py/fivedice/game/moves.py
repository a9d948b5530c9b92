"""The one function that turns a game into the next, and the ways to call it.

An import sends millions of events through `apply`, so its usual path avoids slow generators and `replace`.
"""

from collections.abc import Iterable
from dataclasses import replace

from fivedice.errors import IllegalMove, Refused, shown
from fivedice.game.events import Ending, Entered, Event, Rolled, Scored, TurnEvent
from fivedice.game.roster import after_change
from fivedice.game.state import Game
from fivedice.game.turns import Turn
from fivedice.rules.dice import DICE_COUNT, Dice, check_dice

_POSITIONS = tuple(range(DICE_COUNT))


def apply(game: Game, event: Event) -> Game:
    """Return the game after `event`, or raise IllegalMove."""
    if not isinstance(event, Event):
        raise IllegalMove("bad_event", f"{shown(repr(event))} is not an event", text=shown(event))
    if game.over:
        raise IllegalMove("game_over", "the game is over")
    if not isinstance(event, TurnEvent):
        return after_change(game, event)
    if event.seat != game.seat:
        game = turn_to(game, event.seat)
    if game.cut_in is not None:
        game = replace(game, out_of_order=True)
    # 1.0 passes for 1, but a record that spelled it so couldn't be read.
    if type(event.seat) is not int:
        event = replace(event, seat=game.seat)
    if isinstance(event, Rolled):
        return game.with_roll(_checked_roll(game, event))
    game = game.with_turn(_checked_turn(game, event))
    return game.with_turn_of(None, game.events) if game.out_of_order else game


def turn_to(game: Game, seat: int) -> Game:
    """On the score pad, make the next entry another player's. This adds no event to the game."""
    if seat == game.seat:
        return game
    if not game.real_dice or seat not in range(len(game.players)):
        raise IllegalMove("out_of_turn", f"it is seat {game.seat + 1}'s turn", seat=game.seat + 1)
    if seat in game.left:
        raise IllegalMove("not_playing", "this player has left")
    if seat not in game.to_finish:
        raise IllegalMove("no_turn_left", "this player's sheet is full")
    return game.with_turn_of(int(seat), game.events)


def replay(game: Game, events: Iterable[Event]) -> Game:
    for event in events:
        game = apply(game, event)
    return game


def roll(game: Game, held: Iterable[int] = ()) -> Game:
    """Roll the dice for the player to move, except those at the `held` positions (0 to 4)."""
    if game.real_dice:
        raise IllegalMove("needs_real_dice", "this game's dice are rolled on a real table")
    if not isinstance(held, Iterable):
        raise IllegalMove("bad_hold", f"held must be a list of positions, not {shown(repr(held))}")
    positions = tuple(held)
    return apply(game, Rolled(game.seat, _throw(game, positions), positions))


def score(game: Game, box: str) -> Game:
    """Write the dice of the player to move into `box`."""
    return apply(game, Scored(game.seat, box))


def _throw(game: Game, held: tuple[int, ...]) -> Dice:
    face, lying = game.source.roll(game.seat, game.round, len(game.rolls) + 1), game.dice
    return tuple([lying[die] if lying and die in held else face(die + 1) for die in _POSITIONS])


def _checked_roll(game: Game, event: Rolled) -> Rolled:
    if len(game.rolls) == game.rules.rolls:
        raise IllegalMove("no_rolls_left", "the turn has had all its rolls")
    faces, held = _checked_dice(event.faces), _checked_hold(event.held)
    if held:
        if not game.rolls:
            raise IllegalMove("nothing_to_hold", "the first roll is of all five dice")
        lying = game.rolls[-1].faces
        for die in held:
            if faces[die] != lying[die]:
                raise IllegalMove("held_die_changed", "a held die must keep its face")
    if game.seed is not None:
        face = game.source.roll(event.seat, game.round, len(game.rolls) + 1)
        for die in _POSITIONS:
            if die not in held and faces[die] != face(die + 1):
                raise IllegalMove("not_the_seeds_dice", "these are not the dice that the game's seed gives")
    return event if faces is event.faces and held is event.held else Rolled(event.seat, faces, held)


def _checked_hold(positions: tuple[int, ...]) -> tuple[int, ...]:
    """The positions as plain integers in order: the same tuple, if it has them so."""
    if type(positions) is tuple and len(positions) < DICE_COUNT:
        last = -1
        for die in positions:
            if type(die) is not int or not last < die < DICE_COUNT:
                break
            last = die
        else:
            return positions
    held = tuple(die for die in _POSITIONS if die in positions)
    if len(held) != len(positions):
        raise IllegalMove("bad_hold", f"held dice are different positions from 0 to 4, not {shown(positions)}")
    if len(held) == DICE_COUNT:
        raise IllegalMove("all_held", "with all five dice held there is nothing to roll")
    return held


def _checked_dice(faces: Dice) -> Dice:
    try:
        return check_dice(faces)
    except Refused as fault:
        raise IllegalMove(fault.code, str(fault), **fault.params) from None


def _checked_turn(game: Game, event: Ending) -> Turn:
    sheet, dice = game.sheets[event.seat], game.dice
    if isinstance(event, Scored):
        if dice is None:
            raise IllegalMove("roll_first", "roll before scoring")
        after = sheet.after_dice(event.box, dice, first_roll=game.first_roll)
    elif not game.real_dice:
        raise IllegalMove("only_with_real_dice", "dice and points can be entered only in a game with real dice")
    elif game.rolls:
        raise IllegalMove("turn_has_rolls", "this turn's rolls are entered, so its last roll must be scored")
    elif isinstance(event, Entered):
        dice = _checked_dice(event.faces)
        event = Entered(event.seat, event.box, dice)
        after = sheet.after_dice(event.box, dice, first_roll=game.first_roll)
    else:
        if _is_whole(event.points):
            event = replace(event, points=int(event.points))
        after = sheet.after_points(event.box, event.points, five_alike=event.five_alike)
    return Turn(event.seat, sheet, after, game.rolls, event, dice)


def _is_whole(points: object) -> bool:
    return isinstance(points, float) and points.is_integer()
