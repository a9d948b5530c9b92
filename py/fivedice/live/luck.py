"""Dice that nobody picks: a link that the mover committed to, mixed with a salt that someone else gave later."""

import hashlib
from functools import lru_cache

from fivedice.game import MAX_PLAYERS, Game
from fivedice.game.events import Rolled
from fivedice.game.luck import seeded_face
from fivedice.rules.dice import DICE_COUNT

HASH = "[0-9a-f]{32}"
LINKS = 32 * MAX_PLAYERS
"""One for every turn of a game, whoever plays it, so that nobody can reach a better link by skipping one."""


@lru_cache(maxsize=1024)
def digest(*parts: object) -> str:
    """Remembered, since each new copy of a list repeats all but the end of the last."""
    return hashlib.sha256("/".join(map(str, parts)).encode(errors="replace")).hexdigest()[:32]


@lru_cache(maxsize=64)
def chain(link: str, index: int = LINKS) -> tuple[str, ...]:
    """The links up to `link`, which is at `index`. Each is the hash of the next, and the first is the commitment."""
    links = [link]
    for _ in range(index):
        links.append(digest(links[-1]))
    return tuple(reversed(links))


def first_salt(commitment: str) -> str:
    """Nobody could foresee it any more than the commitment that it comes with, and a link needs no room for it."""
    return digest(commitment, "salt")


def link_index(game: Game) -> int:
    """That of the turn being played."""
    return len(game.sheet.entries) * MAX_PLAYERS + game.seat + 1


def thrown(game: Game, link: str, salt: str, held: tuple[int, ...]) -> Rolled:
    """As in a same-dice game, what is held has no bearing on the other dice."""
    seed, lying = digest(link, salt), game.dice or ()
    faces = (
        lying[die] if lying and die in held else seeded_face(seed, game.round, len(game.rolls) + 1, die + 1)
        for die in range(DICE_COUNT)
    )
    return Rolled(game.seat, tuple(faces), held)
