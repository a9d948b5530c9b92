"""Where a game's dice come from. A source names a die's face, or leaves it to chance or to real dice."""

from dataclasses import dataclass
from typing import ClassVar

from fivedice.game.luck import seeded_face


@dataclass(frozen=True)
class Entropy:
    """The system's randomness: a face is drawn when it is rolled, and nobody can check it afterwards."""

    kind: ClassVar[str] = "entropy"

    def face(self, seat: int, round_number: int, roll_number: int, position: int) -> int | None:
        return None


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

    def face(self, seat: int, round_number: int, roll_number: int, position: int) -> int | None:
        seed = f"{self.seed}/seat/{seat + 1}" if seat in self.apart else self.seed
        return seeded_face(seed, round_number, roll_number, position)


DiceSource = Entropy | RealDice | Seeded
