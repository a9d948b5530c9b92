"""A finished game's turns inside a code. They are read by playing them, so no score is ever taken on trust."""

from typing import Any

from fivedice.game import Game, apply, roll
from fivedice.game.events import Ending, Entered, Joined, Left, Returned, Rolled, Scored, Skipped, Written
from fivedice.game.moves import turn_to
from fivedice.game.players import LEVELS
from fivedice.links.packing import ROOM, Packer, Unpacker
from fivedice.links.rules import room_for_points
from fivedice.rules.dice import DICE_COUNT, FACES, Dice

_HOLDS = 2**DICE_COUNT
_STEPS: tuple[Any, ...] = (Rolled, Ending, Left)
_OUT_OF_ORDER_STEPS = (*_STEPS, Joined, Skipped, Returned)


def pack_turns(packer: Packer, game: Game) -> None:
    for turn in game.turns:
        packer.put(len(turn.rolls), game.rules.rolls + 1)
        for number, rolled in enumerate(turn.rolls):
            _pack_roll(packer, game, rolled, is_first=not number)
        _pack_ending(packer, game, turn.ending)


def unpack_turns(unpacker: Unpacker, game: Game) -> Game:
    while not game.over:
        for _ in range(unpacker.take(game.rules.rolls + 1)):
            game = _after_roll(unpacker, game)
        game = _after_ending(unpacker, game)
    return game


def pack_events(packer: Packer, game: Game) -> None:
    """Longer than `pack_turns`, but it has room for what can come between any two moves."""
    if game.out_of_order:
        packer.put(game.starters - 1, len(game.players))
    now = game.restarted()
    for event in game.events:
        step = Ending if isinstance(event, Ending) else type(event)
        packer.pick(step, *((_OUT_OF_ORDER_STEPS, ROOM) if game.out_of_order else (_STEPS, 0)))
        if game.out_of_order or isinstance(event, Left):
            packer.put(event.seat, len(game.players))
        if isinstance(event, Left):
            packer.pick(event.computer, (None, *LEVELS), ROOM)
        elif isinstance(event, Rolled):
            _pack_roll(packer, game, event, is_first=not turn_to(now, event.seat).rolls)
        elif isinstance(event, Ending):
            _pack_ending(packer, game, event)
        now = apply(now, event)


def unpack_events(unpacker: Unpacker, game: Game, *, out_of_order: bool) -> Game:
    """`game` has its latecomers seated too."""
    seats = len(game.players)
    if out_of_order:
        game = game.begun_by(unpacker.take(seats) + 1)
    while not game.over:
        step = unpacker.pick(*((_OUT_OF_ORDER_STEPS, ROOM) if out_of_order else (_STEPS, 0)))
        seat = unpacker.take(seats) if out_of_order or step is Left else game.seat
        if step is Left:
            game = apply(game, Left(seat, unpacker.pick((None, *LEVELS), ROOM)))
        elif step in (Rolled, Ending):
            game = (_after_roll if step is Rolled else _after_ending)(unpacker, turn_to(game, seat))
        else:
            game = apply(game, step(seat))
    return game


def _pack_roll(packer: Packer, game: Game, rolled: Rolled, *, is_first: bool) -> None:
    if not is_first:
        packer.put(sum(1 << die for die in rolled.held), _HOLDS)
    if game.seed is None:
        pack_faces(packer, rolled.faces, rolled.held)


def _after_roll(unpacker: Unpacker, game: Game) -> Game:
    holds = unpacker.take(_HOLDS) if game.rolls else 0
    held = tuple(die for die in range(DICE_COUNT) if holds >> die & 1)
    if game.seed is None:
        return apply(game, Rolled(game.seat, unpack_faces(unpacker, game.dice or (), held), held))
    return roll(game, held)


def _pack_ending(packer: Packer, game: Game, ending: Ending) -> None:
    packer.pick(ending.box, list(game.rules.index))
    if not isinstance(ending, Scored):
        packer.put(isinstance(ending, Written), 2)
    if isinstance(ending, Entered):
        pack_faces(packer, ending.faces)
    elif isinstance(ending, Written):
        packer.put(ending.points, room_for_points(game.rules))
        packer.put(ending.five_alike, 2)


def _after_ending(unpacker: Unpacker, game: Game) -> Game:
    seat, box = game.seat, unpacker.pick(list(game.rules.index))
    if game.rolls:
        return apply(game, Scored(seat, box))
    if unpacker.take(2):
        return apply(game, Written(seat, box, unpacker.take(room_for_points(game.rules)), bool(unpacker.take(2))))
    return apply(game, Entered(seat, box, unpack_faces(unpacker)))


def pack_faces(packer: Packer, faces: Dice, held: tuple[int, ...] = ()) -> None:
    for die, face in enumerate(faces):
        if die not in held:
            packer.pick(face, FACES)


def unpack_faces(unpacker: Unpacker, before: Dice = (), held: tuple[int, ...] = ()) -> Dice:
    return tuple(before[die] if die in held else unpacker.pick(FACES) for die in range(DICE_COUNT))
