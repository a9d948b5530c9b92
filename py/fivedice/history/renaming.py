"""Giving a person another name, in their games and wherever the device remembers them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from fivedice.errors import Refused
from fivedice.fields import Fields, Json
from fivedice.formats.record import Record, player_data, read_player
from fivedice.game import setup
from fivedice.game.players import LEVELS, Player
from fivedice.history.ledger import COMPUTER, Ledger, Rows
from fivedice.names import same_name


def games_of(ledger: Ledger, key: str, *, solo_only: bool) -> list[str]:
    """The ids of the games that seat a person; if `solo_only`, of those that seat nobody else but computers."""
    seats = list(zip(ledger.game, ledger.key, strict=True))
    people = Counter(game for game, each in seats if not each.startswith(COMPUTER))
    theirs = dict.fromkeys(game for game, each in seats if each == key)
    return [ledger.history["ids"][game] for game in theirs if not solo_only or people[game] == 1]


def has_played(ledger: Ledger, key: str) -> bool:
    """Whether the person is in any game that has had a move."""
    return any(ledger.key[row] == key for row in _begun(ledger))


def _begun(ledger: Ledger) -> Rows:
    """A game with no move yet doesn't count, since it may be cleared away unseen."""
    return ledger.rows_of([game for game, state in enumerate(ledger.history["states"]) if state != "new"])


def namesake(ledger: Ledger, key: str, new_key: str) -> tuple[str | None, bool]:
    """The name of someone else who has `new_key` already, and whether the two have sat at one table."""
    begun = _begun(ledger)
    own = {ledger.game[row] for row in begun if ledger.key[row] == key}
    theirs = [row for row in begun if ledger.key[row] == new_key]
    if key == new_key or not own or not theirs:
        return None, False
    return ledger.person(theirs[-1])["name"], any(ledger.game[row] in own for row in theirs)


def in_record(record: Record, key: str, newcomer: Player, now: int = 0) -> Record:
    players = list(record.game.players)
    # The first only: an older game may seat two people whose names differ in nothing that a reader sees.
    seat = next((seat for seat, player in enumerate(players) if _is(player, seat, key)), None)
    if seat is None or players[seat] == newcomer:
        return record
    if newcomer.identity(seat) != key and _seats(players, newcomer):
        raise same_name(newcomer.name)
    times = list(map(record.renamed_at, range(len(players))))
    players[seat], times[seat] = newcomer, max(now, times[seat] + 1)
    # A second seat of that person's keeps its spelling, so the first can't take it.
    return with_players(record, players, times) if players.count(newcomer) == 1 else record


def with_players(record: Record, players: Sequence[Player], renamed: Sequence[int]) -> Record:
    game = setup.with_players(record.game, players)
    return replace(record, game=game, renamed=tuple(renamed) if any(renamed) else ())


def in_settings(settings: Fields, key: str, newcomer: Player, *, solo_only: bool = False) -> Json:
    """The settings that name people: the two remembered set-ups, and the owner's name if there is one."""

    def seats_after(stored: list[Json]) -> list[Json]:
        players = list(map(_read_seat, stored))
        has_others = sum(not player.computer for player in players) > 1
        if (solo_only and has_others) or (newcomer.identity(0) != key and _seats(players, newcomer)):
            return stored
        return [{**player_data(newcomer)} if _is(players[seat], seat, key) else old for seat, old in enumerate(stored)]

    owner = settings.need("myName", str)
    changed: Json = {"myName": owner and seats_after([{"name": owner}])[0]["name"]}
    for name in ("setup", "padSetup"):
        stored = settings.child(name)
        changed[name] = stored.data | {"players": seats_after(stored.each("players", dict))}
    return changed


def _read_seat(stored: Json) -> Player:
    try:
        return read_player(Fields(stored))
    except Refused:
        # A seat that no game could have is nobody's.
        return Player(computer=LEVELS[0])


def _seats(players: Sequence[Player], person: Player) -> bool:
    return any(_is(player, seat, person.identity(0)) for seat, player in enumerate(players))


def _is(player: Player, seat: int, key: str) -> bool:
    return not player.computer and player.identity(seat) == key
