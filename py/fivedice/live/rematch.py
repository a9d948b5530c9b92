"""From one game to the next at the same table."""

from dataclasses import replace

from fivedice.live import seating
from fivedice.live.merging import Line
from fivedice.live.setups import Setup
from fivedice.live.table import LiveTable, holding
from fivedice.live.writing import Moment


def later_game(table: LiveTable) -> int | None:
    """The newest that this device may go on to. It is for this game's people to open, once this one has ended."""
    line, known = table.line, table.host_keys
    is_over = line is not None and line.play.game.over
    if line:
        known = tuple(seat.key or "" for seat in line.seats)

    def counts(game: int, author: str) -> bool:
        is_far = game > table.game + 1
        # A newcomer can't know who is still at a table that has played many games.
        trusts_anyone = not (line or table.lobby) or (is_over and is_far and table.seat is None)
        return game > table.game and (trusts_anyone or (author in known and (is_over or is_far)))

    return max((held.game for held in table.lists if held.setup and counts(held.game, held.author)), default=None)


def gone_on(table: LiveTable, game: int, moment: Moment) -> LiveTable:
    seats = table.line.seats if table.line and game == table.game + 1 else ()
    hosts = tuple((seat.key, seat.player.name) for seat in seats if seat.key)
    following = LiveTable(table.key, moment.fresh("chain"), hosts, game, opened=moment.now, sender=table.sender)
    return holding(following, [*table.lists])


def rematched(table: LiveTable, line: Line, moment: Moment) -> LiveTable:
    """Whoever asks first opens the next lobby, and the others join it."""
    name = line.seats[table.seat or 0].player.name
    following = gone_on(table, table.game + 1, moment)
    if following.lobby:
        return seating.asking(following, following.lobby, name, moment)
    if following.line:
        return following
    return seating.hosting(following, _next_setup(line, table.me), name, moment)


def _next_setup(line: Line, host: str) -> Setup:
    """The first turn passes on. No seat is kept for someone who has left."""
    game = line.play.game
    seats = [
        seat.key if seat.key == host or line.is_playing(number) else game.computer_at(number)
        for number, seat in enumerate(line.seats)
    ]
    return replace(line.setup, seats=tuple(filter(None, [*seats[1:], seats[0]])), tickets=(), when_full=True, term=0)


def may_host(table: LiveTable) -> bool:
    """A rematch is any of its players' to host, so it doesn't depend on whoever happened to open it."""
    is_unstarted = not any(held.said.start for held in table.current if held.author in table.host_keys)
    return table.game > 1 and table.me in dict(table.hosts) and is_unstarted and table.own is not None


def hosted(table: LiveTable, moment: Moment) -> LiveTable:
    """In place of a host who is away or has closed the lobby. The others' devices join by themselves."""
    setups = (held.setup for held in table.current if held.setup and held.author in table.host_keys)
    last = max(setups, key=lambda setup: setup.term)
    setup = replace(last, term=last.term + 1, when_full=False, removed=())
    return seating.hosting(table, setup, dict(table.hosts)[table.me], moment)


def followed(table: LiveTable, moment: Moment) -> LiveTable:
    """Those who only watch go on with the table. A player goes on when they choose, and so sees their result."""
    watches = table.seat is None and (table.line or not table.own)
    return gone_on(table, game, moment) if watches and (game := later_game(table)) else table
