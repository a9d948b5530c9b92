"""An evening's earlier results inside a private link, so that they move with the seat."""

from collections.abc import Sequence

from fivedice.game import MAX_PLAYERS
from fivedice.game.evening import Result, Score
from fivedice.game.players import Player, read_level
from fivedice.links.packing import Packer, Unpacker
from fivedice.live.packed_words import pack_number, pack_word, unpack_number, unpack_word

_MOST = 30


def pack_results(packer: Packer, results: Sequence[Result]) -> None:
    """They come last, where none take no room."""
    known: list[str] = []
    packer.put(len(results[-_MOST:]), _MOST + 1)
    for game_id, scores in results[-_MOST:]:
        pack_word(packer, (), game_id)
        packer.put(len(scores), MAX_PLAYERS + 1)
        for key, player, points, won, head_start in scores:
            for word in (key, player.name, player.computer or ""):
                pack_word(packer, known, word)
                known.append(word)
            pack_number(packer, points)
            packer.put(won, 2)
            pack_number(packer, head_start)


def unpack_results(unpacker: Unpacker) -> tuple[Result, ...]:
    known: list[str] = []

    def word() -> str:
        known.append(unpack_word(unpacker, known))
        return known[-1]

    def score() -> Score:
        key, player = word(), Player(word(), read_level(word() or None))
        return Score(key, player, unpack_number(unpacker), unpacker.take(2) == 1, unpack_number(unpacker))

    return tuple(
        Result(unpack_word(unpacker, ()), tuple(score() for _ in range(unpacker.take(MAX_PLAYERS + 1))))
        for _ in range(unpacker.take(_MOST + 1))
    )
