"""A game: an immutable state, and the one function that turns it into the next."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from fivedice.errors import IllegalMove, Refused, shown
from fivedice.game.events import Entered, Event, Left, Rolled, Scored, Written, spell
from fivedice.game.luck import fair_face
from fivedice.game.players import LEVELS, Player
from fivedice.game.sources import DiceSource, Entropy, RealTable, Seeded
from fivedice.game.turns import Departure, Turn
from fivedice.rules import RuleSet
from fivedice.rules.dice import DICE_COUNT, Dice, check_dice
from fivedice.rules.sheet import Sheet

_NOBODY_LEFT = Departure(Left(0), events=(), turns=0, rolls=0)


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

    @property
    def source(self) -> DiceSource:
        if self.seed is None:
            return RealTable() if self.real_dice else Entropy()
        return Seeded(self.seed, frozenset(range(len(self.players))) - {*self.people} if self.own_dice else frozenset())

    @property
    def people(self) -> list[int]:
        """The seats of those who aren't computers."""
        return [seat for seat, player in enumerate(self.players) if not player.computer]

    @property
    def left(self) -> Mapping[int, str | None]:
        """For each seat whose person has left, the level of the computer that stands in, if one does."""
        return {each.event.seat: each.event.computer for each in self.departures}

    @property
    def playing(self) -> list[int]:
        """The seats of the people who have not left."""
        left = self.left
        return [seat for seat in self.people if seat not in left]

    @property
    def cut_short(self) -> list[int]:
        """The seats of those who left with boxes open. Whatever such a sheet comes to, it is not their result."""
        return [
            each.event.seat
            for each in self.departures
            if sum(turn.seat == each.event.seat for turn in self.turns[: each.turns]) < len(self.rules.boxes)
        ]

    @property
    def dropped(self) -> list[int]:
        """The seats whose sheets will never be full."""
        return [seat for seat in self.cut_short if self._skips(seat)]

    def computer_at(self, seat: int) -> str | None:
        """The level that plays the seat now, from the start or as a stand-in."""
        return self.players[seat].computer or self.left.get(seat)

    def stand_in(self, turn_index: int) -> str | None:
        """The level that finished that turn in a person's place, if one did."""
        seat, index = self.turns[turn_index].seat, turn_index % len(self.turns)
        return next((d.event.computer for d in self.departures if d.event.seat == seat and d.turns <= index), None)

    def _skips(self, seat: int) -> bool:
        return any(each.event.seat == seat and not each.event.computer for each in self.departures)

    @property
    def local_seats(self) -> list[int]:
        """The seats that this device plays."""
        return [seat for seat in range(len(self.players)) if seat not in self.elsewhere]

    @property
    def events(self) -> tuple[Event, ...]:
        last = self.departures[-1] if self.departures else _NOBODY_LEFT
        since = (*(event for turn in self.turns[last.turns :] for event in turn.events), *self.rolls)
        return last.events + since[last.rolls :]

    @property
    def spelled(self) -> tuple[str, ...]:
        """The events as a record has them."""
        last = self.departures[-1] if self.departures else _NOBODY_LEFT
        since = (*(text for turn in self.turns[last.turns :] for text in turn.spelled), *map(spell, self.rolls))
        return last.spelled + since[last.rolls :]

    @property
    def over(self) -> bool:
        # Nobody still in the game has had fewer turns than the player to move.
        return len(self.sheets[self.seat].entries) == len(self.rules.boxes)

    @property
    def seat(self) -> int:
        seat = (self.turns[-1].seat + 1) % len(self.players) if self.turns else 0
        while self.departures and self._skips(seat):
            seat = (seat + 1) % len(self.players)
        return seat

    @property
    def round(self) -> int:
        return min(len(self.sheet.entries) + 1, len(self.rules.boxes))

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
        behind, dropped = max(self.totals) + 1, self.dropped
        return places(tuple(total - behind * (seat in dropped) for seat, total in enumerate(self.totals)))

    @property
    def board(self) -> str | None:
        """The same for all games on the same dice under the same rules, which one leaderboard can rank."""
        return self.seed and f"{self.rules.fingerprint}/{self.seed}"

    def restarted(self) -> "Game":
        return replace(self, sheets=(Sheet(self.rules),) * len(self.players), turns=(), rolls=(), departures=())


def places(totals: tuple[int, ...]) -> tuple[int, ...]:
    """Equal totals share a place: 1, 1, 3."""
    return tuple(1 + sum(other > total for other in totals) for total in totals)


def apply(game: Game, event: Event) -> Game:
    """Return the game after `event`, or raise IllegalMove."""
    if not isinstance(event, Event):
        raise IllegalMove("bad_event", f"{shown(repr(event))} is not an event", text=shown(event))
    if game.over:
        raise IllegalMove("game_over", "the game is over")
    if isinstance(event, Left):
        return _after_leaving(game, event)
    if event.seat != game.seat:
        raise IllegalMove("out_of_turn", f"it is seat {game.seat + 1}'s turn", seat=game.seat + 1)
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
    return replace(game, sheets=sheets, turns=(*game.turns, turn), rolls=())


def _after_leaving(game: Game, event: Left) -> Game:
    playing = game.playing
    if event.seat not in playing:
        raise IllegalMove("not_playing", "only a person who is still playing can leave")
    if len(playing) == 1:
        raise IllegalMove("last_player", "the last person at the table can't leave")
    if event.computer not in (None, *LEVELS):
        level = shown(event.computer)
        raise IllegalMove("unknown_level", f"a computer is {', '.join(LEVELS)}, not {level!r}", name=level)
    if event.computer and game.real_dice:
        raise IllegalMove("computer_at_real_table", "a computer can't roll real dice")
    event = replace(event, seat=int(event.seat))
    rolls = () if event.seat == game.seat and not event.computer else game.rolls
    departure = Departure(event, (*game.events, event), len(game.turns), len(rolls))
    return replace(game, rolls=rolls, departures=(*game.departures, departure))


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


def _sheet_after(game: Game, event: Scored | Entered | Written) -> tuple[Sheet, Dice | None]:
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
