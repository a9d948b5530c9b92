"""From one game to the next at the same table."""

from dataclasses import replace

from fivedice.live import seating
from fivedice.live.merging import Line
from fivedice.live.setups import Setup
from fivedice.live.table import LiveTable, holding
from fivedice.live.writing import Moment


def later_game(table: LiveTable) -> int | None:
    """The newest that this device may go on to. The very next one is for this game's players to open, once it ends."""
    line = table.line

    def counts(game: int, author: str) -> bool:
        if game > table.game + 1 or not (line or table.lobby):
            return game > table.game
        return game > table.game and line is not None and line.play.game.over and line.seat_of(author) is not None

    return max((held.game for held in table.lists if held.setup and counts(held.game, held.author)), default=None)


def gone_on(table: LiveTable, game: int, moment: Moment) -> LiveTable:
    seats = table.line.seats if table.line and game == table.game + 1 else ()
    hosts = tuple((seat.key, seat.player.name) for seat in seats if seat.key)
    return holding(LiveTable(table.key, moment.fresh("chain"), hosts, game), [*table.lists])


def rematched(table: LiveTable, line: Line, moment: Moment) -> LiveTable:
    """Whoever asks first opens the next lobby, and the others join it."""
    name = line.seats[table.seat or 0].player.name
    following = gone_on(table, later_game(table) or table.game + 1, moment)
    if following.lobby:
        return seating.asking(following, following.lobby, name, moment)
    if following.line or following.game > table.game + 1:
        return following
    return seating.hosting(following, _next_setup(line, table.me), name, moment)


def _next_setup(line: Line, host: str) -> Setup:
    """The first turn passes on. No seat is kept for someone who has left."""
    game = line.play.game
    seats = [
        seat.key if seat.key == host or line.is_playing(number) else game.computer_at(number)
        for number, seat in enumerate(line.seats)
    ]
    return replace(line.setup, seats=tuple(filter(None, [*seats[1:], seats[0]])), tickets=(), when_full=True)


def followed(table: LiveTable, moment: Moment) -> LiveTable:
    """Those who only watch go on with the table. A player goes on when they choose, and so sees their result."""
    watches = table.seat is None and (table.line or not table.own)
    return gone_on(table, game, moment) if watches and (game := later_game(table)) else table
