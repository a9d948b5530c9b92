"""A finished game's turns inside a code. They are read by playing them, so no score is ever taken on trust."""

from fivedice.game import Game, apply, roll
from fivedice.game.events import Entered, Rolled, Scored, Written
from fivedice.links.packing import Packer, Unpacker
from fivedice.links.rules import room_for_points
from fivedice.rules.dice import DICE_COUNT, FACES, Dice

_HOLDS = 2**DICE_COUNT


def pack_turns(packer: Packer, game: Game) -> None:
    for turn in game.turns:
        packer.put(len(turn.rolls), game.rules.rolls + 1)
        for number, rolled in enumerate(turn.rolls):
            if number:
                packer.put(sum(1 << die for die in rolled.held), _HOLDS)
            if game.seed is None:
                pack_faces(packer, rolled.faces, rolled.held)
        ending = turn.ending
        packer.pick(ending.box, list(game.rules.index))
        if not turn.rolls:
            packer.put(isinstance(ending, Written), 2)
        if isinstance(ending, Entered):
            pack_faces(packer, ending.faces)
        elif isinstance(ending, Written):
            packer.put(ending.points, room_for_points(game.rules))
            packer.put(ending.five_alike, 2)


def unpack_turns(unpacker: Unpacker, game: Game) -> Game:
    while not game.over:
        seat = game.seat
        for number in range(unpacker.take(game.rules.rolls + 1)):
            holds = unpacker.take(_HOLDS) if number else 0
            held = tuple(die for die in range(DICE_COUNT) if holds >> die & 1)
            if game.seed is None:
                game = apply(game, Rolled(seat, unpack_faces(unpacker, game.dice or (), held), held))
            else:
                game = roll(game, held)
        box = unpacker.pick(list(game.rules.index))
        if game.rolls:
            game = apply(game, Scored(seat, box))
        elif unpacker.take(2):
            game = apply(game, Written(seat, box, unpacker.take(room_for_points(game.rules)), bool(unpacker.take(2))))
        else:
            game = apply(game, Entered(seat, box, unpack_faces(unpacker)))
    return game


def pack_faces(packer: Packer, faces: Dice, held: tuple[int, ...] = ()) -> None:
    for die, face in enumerate(faces):
        if die not in held:
            packer.pick(face, FACES)


def unpack_faces(unpacker: Unpacker, before: Dice = (), held: tuple[int, ...] = ()) -> Dice:
    return tuple(before[die] if die in held else unpacker.pick(FACES) for die in range(DICE_COUNT))
