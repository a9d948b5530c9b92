"""The vocabulary of a score sheet: what a box asks of the dice, and how it pays.

A pattern's `match` takes sorted dice and returns those that meet it, or nothing. A rule set's fingerprint hashes the
`repr` of these classes, so their names and fields must stay as they are.
"""

from dataclasses import dataclass
from functools import lru_cache
from itertools import permutations, product

from fivedice.rules.dice import DICE_COUNT, ROLLS, Dice


@dataclass(frozen=True)
class Face:
    face: int

    def match(self, dice: Dice) -> Dice:
        return (self.face,) * dice.count(self.face)


@dataclass(frozen=True)
class Alike:
    """At least `count` dice of one face; the highest such face counts."""

    count: int

    def match(self, dice: Dice) -> Dice:
        for face in reversed(dice):
            if dice.count(face) >= self.count:
                return (face,) * self.count
        return ()


@dataclass(frozen=True)
class Groups:
    """Two groups of like dice. Unless `distinct`, they may show the same face. The highest such dice count."""

    first: int
    second: int
    distinct: bool = True

    def match(self, dice: Dice) -> Dice:
        smaller = min(self.first, self.second)
        faces = {face for face in dice if dice.count(face) >= smaller}
        best: Dice = ()
        for one, other in permutations(faces, 2) if self.distinct else product(faces, repeat=2):
            wanted = (one,) * self.first + (other,) * self.second
            if dice.count(one) >= wanted.count(one) and dice.count(other) >= wanted.count(other):
                best = max(best, wanted, key=sum)
        return best


@dataclass(frozen=True)
class Exactly:
    faces: Dice

    def match(self, dice: Dice) -> Dice:
        return dice if dice == self.faces else ()


@dataclass(frozen=True)
class OneOf:
    hands: tuple[Dice, ...]

    def match(self, dice: Dice) -> Dice:
        return dice if dice in self.hands else ()


@dataclass(frozen=True)
class Run:
    length: int

    def match(self, dice: Dice) -> Dice:
        faces = set(dice)
        for low in reversed(dice):
            if faces.issuperset(run := range(low, low + self.length)):
                return tuple(run)
        return ()


@dataclass(frozen=True)
class Opposites:
    """Four alike, and the face on their other side."""

    def match(self, dice: Dice) -> Dice:
        four = Alike(4).match(dice)
        return dice if four and 7 - four[0] in dice else ()


@dataclass(frozen=True)
class Anything:
    def match(self, dice: Dice) -> Dice:
        return dice


@dataclass(frozen=True)
class Fixed:
    amount: int

    def points(self, _dice: Dice, _matched: Dice) -> int:
        return self.amount


@dataclass(frozen=True)
class AllDice:
    def points(self, dice: Dice, _matched: Dice) -> int:
        return sum(dice)


@dataclass(frozen=True)
class Matching:
    def points(self, _dice: Dice, matched: Dice) -> int:
        return sum(matched)


Pattern = Face | Alike | Groups | Exactly | OneOf | Run | Opposites | Anything
Pay = Fixed | AllDice | Matching


@dataclass(frozen=True)
class Box:
    id: str
    pattern: Pattern
    pay: Pay
    joker_pay: Pay | None = None
    """What a joker earns here, where that differs from plain five alike."""
    plus: int = 0
    """Added whenever the need is met."""
    first_roll: int = 0
    """Added too if the turn's first roll meets it and is written at once."""
    name: str = ""
    """What people call it, if not what the page does. It plays no part in the fingerprint."""
    after_five_alike: bool = False
    """A further box for five alike, as Double Generala is: it pays only once the first one has paid."""

    def __repr__(self) -> str:
        """A field that is new since release 1.0.0 appears only when it is set, so that no fingerprint changes."""
        fields = ("plus", "first_roll", "after_five_alike")
        later = "".join(f", {name}={value}" for name in fields if (value := getattr(self, name)))
        return f"Box(id={self.id!r}, pattern={self.pattern!r}, pay={self.pay!r}, joker_pay={self.joker_pay!r}{later})"

    @property
    def face(self) -> int:
        """The face of an upper box; 0 for a lower one."""
        return self.pattern.face if isinstance(self.pattern, Face) else 0

    @property
    def needs_five_alike(self) -> bool:
        return self.pattern == Alike(DICE_COUNT)

    @property
    def is_first_five_alike(self) -> bool:
        return self.needs_five_alike and not self.after_five_alike

    def is_locked(self, five_alike_paid: bool) -> bool:
        """Whether it takes any dice for 0, whatever `points` says."""
        return self.after_five_alike and not five_alike_paid

    @property
    def amounts(self) -> tuple[int, ...]:
        """All that it can pay, jokers aside, from the least."""
        return _amounts(self)

    def points(self, dice: Dice, *, joker: bool = False, first_roll: bool = False) -> int:
        """What sorted `dice` pay here."""
        matched = self.pattern.match(dice)
        pay = self.joker_pay if joker and self.joker_pay else self.pay if matched else None
        return pay.points(dice, matched) + self.plus + first_roll * self.first_roll if pay else 0


@lru_cache(maxsize=256)
def _amounts(box: Box) -> tuple[int, ...]:
    plain = set(map(box.points, ROLLS))
    return tuple(sorted(plain | {points + box.first_roll for points in plain if points}))
