"""A game: an immutable state, and the one function that turns it into the next."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from fivedice.errors import IllegalMove, Refused, shown
from fivedice.fields import bad_field
from fivedice.game.events import Entered, Event, Rolled, Scored, Written, spell
from fivedice.game.luck import clean_seed, fair_face
from fivedice.game.players import Player
from fivedice.game.sources import DiceSource, Entropy, RealTable, Seeded
from fivedice.names import check_distinct, same_name
from fivedice.rules import RuleSet, check_rules
from fivedice.rules.dice import DICE_COUNT, Dice, check_dice
from fivedice.rules.sheet import Sheet

MAX_PLAYERS = 6
MAX_PLAYERS_AT_REAL_TABLE = 8


@dataclass(frozen=True)
class Turn:
    """A finished turn."""

    seat: int
    before: Sheet
    after: Sheet
    rolls: tuple[Rolled, ...]
    ending: Scored | Entered | Written
    dice: Dice | None

    @property
    def points(self) -> int:
        return self.after.entries[-1][1]

    @property
    def events(self) -> tuple[Event, ...]:
        return (*self.rolls, self.ending)

    @cached_property
    def spelled(self) -> tuple[str, ...]:
        """Kept, since the whole record is written again after every move."""
        return tuple(map(spell, self.events))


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
    def local_seats(self) -> list[int]:
        """The seats that this device plays."""
        return [seat for seat in range(len(self.players)) if seat not in self.elsewhere]

    @property
    def events(self) -> tuple[Event, ...]:
        return (*(event for turn in self.turns for event in turn.events), *self.rolls)

    @property
    def over(self) -> bool:
        return len(self.turns) == len(self.players) * len(self.rules.boxes)

    @property
    def seat(self) -> int:
        return len(self.turns) % len(self.players)

    @property
    def round(self) -> int:
        return min(len(self.turns) // len(self.players) + 1, len(self.rules.boxes))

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
        return places(self.totals)

    @property
    def board(self) -> str | None:
        """The same for all games on the same dice under the same rules, which one leaderboard can rank."""
        return self.seed and f"{self.rules.fingerprint}/{self.seed}"

    def restarted(self) -> "Game":
        return replace(self, sheets=(Sheet(self.rules),) * len(self.players), turns=(), rolls=())


def places(totals: tuple[int, ...]) -> tuple[int, ...]:
    """Equal totals share a place: 1, 1, 3."""
    return tuple(1 + sum(other > total for other in totals) for total in totals)


def new_game(
    rules: RuleSet,
    players: Iterable[str | Player],
    *,
    seed: str | None = None,
    real_dice: bool = False,
    own_dice: bool = False,
    elsewhere: Iterable[int] = (),
) -> Game:
    """A game before its first roll. With a `seed`, everyone who plays that seed meets the same dice.

    So do the computers at the table, unless they have their `own_dice`.
    """
    game = set_table(rules, players, seed=seed, real_dice=real_dice, own_dice=own_dice, elsewhere=elsewhere)
    check_distinct(game.players[seat].name for seat in game.people)
    return game


def set_table(
    rules: RuleSet,
    players: Iterable[str | Player],
    *,
    seed: str | None = None,
    real_dice: bool = False,
    own_dice: bool = False,
    elsewhere: Iterable[int] = (),
) -> Game:
    """As `new_game`, for a game that was begun earlier: its people may have names that only look alike."""
    check_rules(rules)
    if isinstance(players, str) or not isinstance(players, Iterable):
        raise Refused("bad_argument", f"players must be a list of names, not {shown(repr(players))}")
    seated = tuple(player if isinstance(player, Player) else Player(player) for player in players)
    most = MAX_PLAYERS_AT_REAL_TABLE if real_dice else MAX_PLAYERS
    if not 1 <= len(seated) <= most:
        raise Refused("player_count", f"a game has 1 to {most} players, not {len(seated)}", most=most)
    people = [player.name or player.number or seat for seat, player in enumerate(seated, 1) if not player.computer]
    for person in people:
        if people.count(person) > 1:
            raise same_name(person if isinstance(person, str) else "")
    if real_dice and len(people) < len(seated):
        raise Refused("computer_at_real_table", "a computer can't roll real dice")
    own_dice = bool(own_dice) and seed is not None and len(seated) > 1
    # On shared dice, a person who moved later would have watched a computer meet them.
    if seed is not None and (real_dice or len(people) != 1 or (seated[0].computer and not own_dice)):
        raise Refused("seed_needs_one_person", "a same-dice game is for one person, who moves first")
    away = [*elsewhere] if isinstance(elsewhere, Iterable) else None
    if away is None or not all(seat in range(len(seated)) for seat in away):
        raise bad_field("elsewhere")
    seed = None if seed is None else clean_seed(seed)
    sheets = (Sheet(rules),) * len(seated)
    return Game(rules, seated, bool(real_dice), seed, sheets, own_dice=own_dice, elsewhere=frozenset(away))


def apply(game: Game, event: Event) -> Game:
    """Return the game after `event`, or raise IllegalMove."""
    if not isinstance(event, Event):
        raise IllegalMove("bad_event", f"{shown(repr(event))} is not an event", text=shown(event))
    if game.over:
        raise IllegalMove("game_over", "the game is over")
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
