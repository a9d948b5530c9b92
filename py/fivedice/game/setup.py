"""A game before its first roll, and which tables are allowed."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from fivedice.errors import Refused, shown
from fivedice.fields import bad_field
from fivedice.game.events import Event, Joined
from fivedice.game.handicaps import NO_HANDICAP, Handicap
from fivedice.game.luck import clean_seed
from fivedice.game.moves import replay
from fivedice.game.players import MAX_PAD_PLAYERS, MAX_PLAYERS, Player
from fivedice.game.state import Game
from fivedice.names import check_distinct, same_name
from fivedice.rules import RuleSet, check_rules
from fivedice.rules.sheet import Sheet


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
    game = blank_game(rules, players, seed=seed, real_dice=real_dice, own_dice=own_dice, elsewhere=elsewhere)
    check_distinct(game.players[seat].name for seat in game.people)
    return game


def blank_game(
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
    most = MAX_PAD_PLAYERS if real_dice else MAX_PLAYERS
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


def with_handicaps(game: Game, handicaps: Iterable[Handicap]) -> Game:
    """For a game before its first roll. Only a person who has rivals gets theirs."""
    seats = zip(game.players, handicaps, strict=False)
    given = [NO_HANDICAP if player.computer or len(game.players) < 2 else each for player, each in seats]
    while given and given[-1] == NO_HANDICAP:
        given.pop()
    return replace(game, handicaps=tuple(given)).restarted() if given else game


def with_players(game: Game, players: Iterable[Player]) -> Game:
    """The same game under other names, if a table could have them."""
    checked = blank_game(game.rules, players, seed=game.seed, real_dice=game.real_dice, own_dice=game.own_dice)
    return replace(game, players=checked.players)


def replay_with_latecomers(table: Game, events: Sequence[Event]) -> Game:
    """`table` has everyone seated, but those who join in `events` are not to be until then."""
    starters = len(table.players) - [*map(type, events)].count(Joined)
    if starters < max(1, len(table.handicaps)):
        raise bad_field("players")
    return replay(table if starters == len(table.players) else replace(table, expected=()).begun_by(starters), events)
