"""Who took part in some games, and which turns were their own."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from fivedice.game import Game, Turn
from fivedice.game.people import seat_key


@dataclass(eq=False)
class Entrant:
    is_stand_in: bool = False
    """It gets no award, but what it wrote is on a sheet, and a claim such as "nobody scored more" must allow for it."""
    seats: list[tuple[Game, int]] = field(default_factory=list)
    turns: list[list[Turn]] = field(default_factory=list)
    """For each of `seats`."""

    @property
    def is_computer(self) -> bool:
        game, seat = self.seats[-1]
        return bool(game.players[seat].computer)

    @property
    def mean_place(self) -> float:
        return sum(game.places[seat] for game, seat in self.seats) / len(self.seats)

    @property
    def every_turn(self) -> list[Turn]:
        return [turn for turns in self.turns for turn in turns]


def entrants(games: Sequence[Game], keys: Sequence[Sequence[str]] = ()) -> list[Entrant]:
    """Those of the last game come first, by seat. `keys` say who sat where, if an evening knows that better."""
    found: dict[tuple[str, int, bool], Entrant] = {}
    for number, game in reversed([*enumerate(games)]):
        # Computers of one level may share a key, and are then matched in order.
        seen: Counter[str] = Counter()
        for seat in range(len(game.players)):
            seen[key := keys[number][seat] if keys else seat_key(game, seat)] += 1
            turns = [(turn, bool(game.stand_in(index))) for index, turn in enumerate(game.turns) if turn.seat == seat]
            for is_stand_in in (False, True) if seat in game.left else (False,):
                entrant = found.setdefault((key, seen[key], is_stand_in), Entrant(is_stand_in))
                entrant.seats.insert(0, (game, seat))
                entrant.turns.insert(0, [turn for turn, stood_in in turns if stood_in == is_stand_in])
    return list(found.values())
