"""Who sits where, and with which dice, in the games that the page begins."""

from collections.abc import Sequence
from dataclasses import replace

from fivedice.game.handicaps import Handicap
from fivedice.game.luck import fresh_token
from fivedice.game.people import seat_key
from fivedice.game.players import Player
from fivedice.game.setup import new_game, with_handicaps
from fivedice.game.state import Game
from fivedice.names import check_distinct
from fivedice.rules import RuleSet


def begin(
    rules: RuleSet,
    players: Sequence[Player],
    *,
    real_dice: bool = False,
    seed: str | None = None,
    shared: bool = False,
    handicaps: Sequence[Handicap] = (),
) -> Game:
    """A lone person's dice are seeded, so that the game can become a challenge. Computers get them only if `shared`."""
    check_distinct(player.name for player in players)
    if not real_dice and sum(not player.computer for player in players) == 1:
        seed = fresh_token() if seed is None else seed
        seated = sorted(players, key=lambda player: bool(player.computer)) if shared else players
        if shared:
            handicaps = [each for player, each in zip(players, handicaps, strict=False) if not player.computer]
        # Wherever they sit, they are the "Player 1" of their solo games.
        players = _numbered([replace(player, number=1) for player in seated])
    return with_handicaps(new_game(rules, players, seed=seed, real_dice=real_dice, own_dice=not shared), handicaps)


def rematch(game: Game, rules: RuleSet | None = None) -> Game:
    """The same table with new dice. The first turn passes on, unless the person shares their dice.

    Whoever left is not at it, but a computer that stood in keeps the seat.
    """
    left = game.left
    players = [
        Player(computer=left[seat]) if seat in left else _as_before(game, seat) for seat in range(len(game.players))
    ]
    staying = [seat for seat in (*range(1, len(players)), 0) if seat not in left or left[seat]]
    return begin(
        rules or game.rules,
        _numbered([players[seat] for seat in staying]),
        real_dice=game.real_dice,
        shared=shares_dice(game),
        handicaps=list(map(game.handicap_at, staying)),
    )


def _as_before(game: Game, seat: int) -> Player:
    """The same person, though their seat changes and is played here."""
    player = game.players[seat]
    person = seat_key(game, seat) if player.name and seat in game.elsewhere and not player.computer else player.person
    return replace(player, number=player.number or seat + 1, person=person)


def shares_dice(game: Game) -> bool:
    return game.seed is not None and len(game.players) > 1 and not game.own_dice


def _numbered(players: Sequence[Player]) -> list[Player]:
    """A number that is the seat's own goes without saying."""
    return [replace(player, number=None) if player.number == seat else player for seat, player in enumerate(players, 1)]
