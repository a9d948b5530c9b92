"""The one function that turns a game into the next, and the ways to call it."""

from collections.abc import Iterable
from dataclasses import replace

from fivedice.errors import IllegalMove, Refused, shown
from fivedice.game.events import Change, Ending, Entered, Event, Rolled, Scored, Written
from fivedice.game.luck import fair_face
from fivedice.game.roster import after_change
from fivedice.game.sources import Seeded
from fivedice.game.state import Game
from fivedice.game.turns import Turn
from fivedice.rules.dice import DICE_COUNT, Dice, check_dice
from fivedice.rules.sheet import Sheet


def apply(game: Game, event: Event) -> Game:
    """Return the game after `event`, or raise IllegalMove."""
    if not isinstance(event, Event):
        raise IllegalMove("bad_event", f"{shown(repr(event))} is not an event", text=shown(event))
    if game.over:
        raise IllegalMove("game_over", "the game is over")
    if isinstance(event, Change):
        return after_change(game, event)
    game = turn_to(game, event.seat)
    if game.cut_in is not None:
        game = replace(game, out_of_order=True)
    # 1.0 passes for 1, but a record that spelled it so couldn't be read.
    if type(event.seat) is not int:
        event = replace(event, seat=game.seat)
    if isinstance(event, Written) and _is_whole(event.points):
        event = replace(event, points=int(event.points))
    if isinstance(event, Rolled):
        return replace(game, rolls=(*game.rolls, _checked_roll(game, event)))
    after, dice = _sheet_after(game, event)
    if isinstance(event, Entered) and dice:
        event = replace(event, faces=dice)
    turn = Turn(game.seat, game.sheet, after, game.rolls, event, dice)
    sheets = (*game.sheets[: game.seat], after, *game.sheets[game.seat + 1 :])
    game = replace(game, sheets=sheets, turns=(*game.turns, turn), rolls=())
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


def _is_whole(points: object) -> bool:
    return isinstance(points, float) and points.is_integer()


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
    source = game.source

    def face(die: int) -> int:
        if game.dice and die in held:
            return game.dice[die]
        return source.face(game.seat, game.round, len(game.rolls) + 1, die + 1) or fair_face()

    return tuple(map(face, range(DICE_COUNT)))


def _checked_roll(game: Game, event: Rolled) -> Rolled:
    if not game.rolls_left:
        raise IllegalMove("no_rolls_left", "the turn has had all its rolls")
    faces = _checked_dice(event.faces)
    held = tuple(die for die in range(DICE_COUNT) if die in event.held)
    if len(held) != len(event.held):
        raise IllegalMove("bad_hold", f"held dice are different positions from 0 to 4, not {shown(event.held)}")
    if len(held) == DICE_COUNT:
        raise IllegalMove("all_held", "with all five dice held there is nothing to roll")
    if game.dice is None and held:
        raise IllegalMove("nothing_to_hold", "the first roll is of all five dice")
    if game.dice and any(faces[die] != game.dice[die] for die in held):
        raise IllegalMove("held_die_changed", "a held die must keep its face")
    if isinstance(game.source, Seeded) and faces != _throw(game, held):
        raise IllegalMove("not_the_seeds_dice", "these are not the dice that the game's seed gives")
    return Rolled(event.seat, faces, held)


def _checked_dice(faces: Dice) -> Dice:
    try:
        return check_dice(faces)
    except Refused as fault:
        raise IllegalMove(fault.code, str(fault), **fault.params) from None


def _sheet_after(game: Game, event: Ending) -> tuple[Sheet, Dice | None]:
    if isinstance(event, Scored):
        if game.dice is None:
            raise IllegalMove("roll_first", "roll before scoring")
        return game.sheet.after_dice(event.box, game.dice, first_roll=game.first_roll), game.dice
    if not game.real_dice:
        raise IllegalMove("only_with_real_dice", "dice and points can be entered only in a game with real dice")
    if game.rolls:
        raise IllegalMove("turn_has_rolls", "this turn's rolls are entered, so its last roll must be scored")
    if isinstance(event, Entered):
        dice = _checked_dice(event.faces)
        return game.sheet.after_dice(event.box, dice, first_roll=game.first_roll), dice
    return game.sheet.after_points(event.box, event.points, five_alike=event.five_alike), None
