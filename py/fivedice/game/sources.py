"""Where a game's dice come from. For each roll, a source gives the face of the die at any position, from 1 to 5."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar

from fivedice.game.luck import fair_face, seeded_roll


@dataclass(frozen=True)
class Entropy:
    """The system's randomness: a face is drawn when it is rolled, and nobody can check it afterwards."""

    kind: ClassVar[str] = "entropy"

    def roll(self, seat: int, round_number: int, roll_number: int) -> Callable[[int], int]:
        return lambda _position: fair_face()


@dataclass(frozen=True)
class RealDice(Entropy):
    """Dice that people roll by hand, and enter."""

    kind: ClassVar[str] = "real"


@dataclass(frozen=True)
class Seeded:
    """Every face follows from the seed, so anyone can check it, or meet the same luck."""

    kind: ClassVar[str] = "seed"
    seed: str
    apart: frozenset[int] = frozenset()
    """The seats that have dice of their own, in place of the seed's."""

    def roll(self, seat: int, round_number: int, roll_number: int) -> Callable[[int], int]:
        seed = f"{self.seed}/seat/{seat + 1}" if seat in self.apart else self.seed
        return seeded_roll(seed, round_number, roll_number)


DiceSource = Entropy | RealDice | Seeded
