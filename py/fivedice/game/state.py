"""A game as it stands: an immutable state, and all that follows from it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from fivedice.game.events import Event, Joined, Rolled, spell
from fivedice.game.handicaps import NO_HANDICAP, Handicap
from fivedice.game.order import TurnPointer, next_turn
from fivedice.game.players import CHAMPION, Player
from fivedice.game.sources import DiceSource, Entropy, RealDice, Seeded
from fivedice.game.turns import Departure, Log, Turn
from fivedice.protocol.common import Level
from fivedice.rules import RuleSet
from fivedice.rules.dice import Dice
from fivedice.rules.sheet import Sheet

_START = TurnPointer()
_UNINTERRUPTED = Log()


@dataclass(frozen=True)
class Game:
    rules: RuleSet
    players: tuple[Player, ...]
    real_dice: bool
    seed: str | None
    sheets: tuple[Sheet, ...]
    turns: tuple[Turn, ...] = ()
    rolls: tuple[Rolled, ...] = ()
    """Those of the turn being played."""
    own_dice: bool = False
    """Whether the computers of a seeded game roll dice of their own, and not the person's."""
    elsewhere: frozenset[int] = frozenset()
    """The seats that another device plays."""
    departures: tuple[Departure, ...] = ()
    since: TurnPointer = _START
    """Where the order of play stood after the players last changed."""
    log: Log = field(default=_UNINTERRUPTED, compare=False)
    out_of_order: bool = False
    """Whether anyone has joined, come back, been skipped or played out of turn. The rest are for such games."""
    cut_in: int | None = None
    """The seat whose turn is being entered, if it isn't the one that is due."""
    paused_rolls: tuple[Rolled, ...] = ()
    """Those of other seats' unfinished turns."""
    expected: tuple[Player, ...] = field(default=(), compare=False)
    """While a game is replayed, the latecomers who have yet to join."""
    handicaps: tuple[Handicap, ...] = ()
    """By seat, up to the last that has one."""

    @cached_property
    def source(self) -> DiceSource:
        if self.seed is None:
            return RealDice() if self.real_dice else Entropy()
        return Seeded(self.seed, frozenset(range(len(self.players))) - {*self.people} if self.own_dice else frozenset())

    @property
    def people(self) -> list[int]:
        """The seats of those who aren't computers."""
        return [seat for seat, player in enumerate(self.players) if not player.computer]

    @property
    def left(self) -> Mapping[int, Level | None]:
        """For each seat whose player has left, the level of the computer that stands in, if one does."""
        return {each.event.seat: each.event.computer for each in self.departures}

    @property
    def levels(self) -> set[Level]:
        """Of all the computers in it, stand-ins too."""
        return {level for seat in range(len(self.players)) if (level := self.computer_at(seat))}

    @property
    def playing(self) -> list[int]:
        """The seats of the people who have not left."""
        left = self.left
        return [seat for seat in self.people if seat not in left]

    @property
    def cut_short(self) -> list[int]:
        """The seats of those who left with boxes open. Whatever such a sheet comes to, it is not their result."""
        seats = (
            each.event.seat
            for each in self.departures
            if sum(turn.seat == each.event.seat for turn in self.turns[: each.turns]) < len(self.rules.boxes)
        )
        # A seat is left twice if its stand-in is dropped.
        return list(dict.fromkeys(seats))

    @property
    def has_dropped_computer(self) -> bool:
        seats = [each.event.seat for each in self.departures]
        return any(self.players[seat].computer or seats.count(seat) > 1 for seat in seats)

    @property
    def dropped(self) -> list[int]:
        """The seats whose sheets will never be full."""
        return [seat for seat in self.cut_short if seat not in self.staying] if self.departures else []

    def computer_at(self, seat: int) -> Level | None:
        """The level that plays the seat now, from the start or as a stand-in."""
        return self.players[seat].computer or self.left.get(seat)

    def handicap_at(self, seat: int) -> Handicap:
        return self.handicaps[seat] if seat < len(self.handicaps) else NO_HANDICAP

    def may_have_hints(self, seat: int) -> bool:
        """Not while others have hints of their own, and this seat has none."""
        hinted = {number for number, each in enumerate(self.handicaps) if each.hints and number not in self.left}
        return seat in hinted or not hinted

    @property
    def champion_chooses(self) -> bool:
        """Whether the next move is a Champion's choice, which is slow to make. A turn's first roll is no choice."""
        return bool(self.rolls) and self.computer_at(self.seat) == CHAMPION

    def stand_in(self, turn_index: int) -> Level | None:
        """The level that finished that turn in a person's place, if one did."""
        seat, index = self.turns[turn_index].seat, turn_index % len(self.turns)
        return next((d.event.computer for d in self.departures if d.event.seat == seat and d.turns <= index), None)

    @property
    def staying(self) -> list[int]:
        """The seats that someone still plays."""
        gone = [each.event.seat for each in self.departures if not each.event.computer]
        return [seat for seat in range(len(self.players)) if seat not in gone]

    @property
    def starters(self) -> int:
        """How many were there from the start."""
        return len(self.players) - sum(isinstance(event, Joined) for event in self.log.events)

    @property
    def local_seats(self) -> list[int]:
        """The seats that this device plays."""
        return [seat for seat in range(len(self.players)) if seat not in self.elsewhere]

    @property
    def events(self) -> tuple[Event, ...]:
        log = self.log
        later: list[Event] = []
        for turn in self.turns[log.turns :]:
            later += turn.rolls
            later.append(turn.ending)
        later += self.rolls
        return (*log.events, *later[log.rolls :])

    @property
    def spelled(self) -> tuple[str, ...]:
        """The events as a record has them."""
        return tuple([spell(event) for event in self.events])

    @cached_property
    def to_finish(self) -> Mapping[int, int]:
        """For each seat that has turns to come, how many it has had."""
        boxes = len(self.rules.boxes)
        return {seat: count for seat in self.staying if (count := len(self.sheets[seat].entries)) < boxes}

    @property
    def over(self) -> bool:
        return not self.rolls and not self.to_finish

    @cached_property
    def due(self) -> TurnPointer:
        """Whose turn it is by the order of play."""
        return self._due_among(self.to_finish)

    def _due_among(self, to_finish: Mapping[int, int]) -> TurnPointer:
        return next_turn(self.since, to_finish) or TurnPointer(len(self.rules.boxes), self.staying[0])

    @property
    def seat(self) -> int:
        """Whose turn is being played. Its rolls tell that much sooner than the order of play does."""
        if self.rolls:
            return self.rolls[0].seat
        return self.due.seat if self.cut_in is None else self.cut_in

    @property
    def round(self) -> int:
        """The game's, which someone who is catching up has yet to reach."""
        return min(self.due.round, len(self.rules.boxes))

    @property
    def sheet(self) -> Sheet:
        return self.sheets[self.seat]

    @property
    def dice(self) -> Dice | None:
        return self.rolls[-1].faces if self.rolls else None

    @property
    def rolls_left(self) -> int:
        return 0 if self.over else self.rules.rolls - len(self.rolls)

    @property
    def first_roll(self) -> bool:
        """Whether dice that are written now are known to be the turn's first."""
        return len(self.rolls) == 1 or self.rules.rolls == 1

    @property
    def offers(self) -> dict[str, int]:
        return self.sheet.offers(self.dice, first_roll=self.first_roll) if self.dice else {}

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(sheet.total for sheet in self.sheets)

    @property
    def places(self) -> tuple[int, ...]:
        """Those whom the game went on without come after all the others."""
        totals, dropped = self.totals, self.dropped
        behind = max(totals) + 1
        return places(tuple(total - behind * (seat in dropped) for seat, total in enumerate(totals)))

    @property
    def board(self) -> str | None:
        """The same for all games on the same dice under the same rules, which one leaderboard can rank."""
        return self.seed and f"{self.rules.fingerprint}/{self.seed}"

    def with_roll(self, roll: Rolled) -> "Game":
        """For `apply`, which has checked the roll."""
        return _game_from({**self.__dict__, "rolls": (*self.rolls, roll)})

    def with_turn(self, turn: Turn) -> "Game":
        """For `apply`, which has checked the turn."""
        seat, sheet = turn.seat, turn.after
        sheets, to_finish = list(self.sheets), {**self.to_finish}
        sheets[seat], to_finish[seat] = sheet, len(sheet.entries)
        if to_finish[seat] == len(self.rules.boxes):
            del to_finish[seat]
        return _game_from(
            {
                **self.__dict__,
                "sheets": tuple(sheets),
                "turns": (*self.turns, turn),
                "rolls": (),
                "to_finish": to_finish,
                "due": self._due_among(to_finish),
            }
        )

    def with_turn_of(self, seat: int | None, events: tuple[Event, ...]) -> "Game":
        """After `events`, with `seat` to move, or else the seat that is due. Rolls stay with their player."""
        seat = self.due.seat if seat is None else seat
        unscored = sorted((*self.paused_rolls, *self.rolls), key=lambda roll: roll.seat)
        rolls = tuple(roll for roll in unscored if roll.seat == seat)
        return replace(
            self,
            cut_in=None if seat == self.due.seat else seat,
            rolls=rolls,
            paused_rolls=tuple(roll for roll in unscored if roll.seat != seat),
            log=Log(events, len(self.turns), len(rolls)),
        )

    def restarted(self) -> "Game":
        return self.begun_by(self.starters)

    def begun_by(self, count: int) -> "Game":
        """Before the first event, with so many of the players seated and the others expected."""
        everyone = (*self.players, *self.expected)
        sheets = tuple(Sheet(self.rules, head_start=self.handicap_at(seat).head_start) for seat in range(count))
        return Game(
            *(self.rules, everyone[:count], self.real_dice, self.seed, sheets),
            own_dice=self.own_dice,
            elsewhere=self.elsewhere,
            expected=everyone[count:],
            handicaps=self.handicaps,
        )


def _game_from(attributes: dict[str, object]) -> Game:
    """For a move, since `replace` would take longer than all its checks.

    A game's `__dict__` holds its cached properties too, so `attributes` must renew any that the move changes.
    """
    game = object.__new__(Game)
    object.__setattr__(game, "__dict__", attributes)
    return game


def places(totals: tuple[int, ...]) -> tuple[int, ...]:
    """Equal totals share a place: 1, 1, 3."""
    return tuple(1 + sum(other > total for other in totals) for total in totals)
