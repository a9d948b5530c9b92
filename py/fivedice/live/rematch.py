"""From one game to the next at the same table."""

from dataclasses import replace

from fivedice.game import MAX_PLAYERS
from fivedice.game.handicaps import NO_HANDICAP
from fivedice.game.players import LEVELS
from fivedice.live import evening, seating
from fivedice.live.limits import RESULT_SHOWN, SETTLING
from fivedice.live.lobby import Lobby, find_lobby
from fivedice.live.merging import Line
from fivedice.live.setups import Setup
from fivedice.live.table import Earlier, LiveTable, holding
from fivedice.live.writing import Moment


def later_game(table: LiveTable) -> int | None:
    """The newest that this device may go on to. It is for this game's people to open."""
    line, known = table.line, table.host_keys
    is_over = line is not None and line.play.game.over
    if line:
        known = tuple(seat.key or "" for seat in line.seats)

    def counts(game: int, author: str) -> bool:
        is_far = game > table.game + 1
        # A newcomer can't know who is still at a table that has played many games.
        trusts_anyone = not (line or table.lobby) or (is_over and is_far and table.seat is None)
        # A player waits for their game's end. A watcher may never be sent it.
        may_leave = is_over or is_far or (line is not None and table.seat is None)
        return game > table.game and (trusts_anyone or (author in known and may_leave))

    return max((held.game for held in table.lists if held.setup and counts(held.game, held.author)), default=None)


def gone_on(table: LiveTable, game: int, moment: Moment) -> LiveTable:
    is_next = table.line is not None and game == table.game + 1
    hosts = tuple((seat.key or "", seat.player.name) for seat in table.people if is_next)
    earlier = Earlier(table.hosts, table.ended, table.opened) if is_next else None
    results = evening.results(table) if is_next and table.line and table.line.play.game.over else ()
    following = LiveTable(table.key, moment.fresh("chain"), hosts, game, opened=moment.now, sender=table.sender)
    return holding(replace(following, earlier=earlier, results=results), [*table.lists])


def next_lobby(table: LiveTable) -> Lobby | None:
    """That of a rematch which this device has not gone on to."""
    lists, hosts = table.of_game(table.game + 1), [seat.key or "" for seat in table.people]
    is_open = later_game(table) == table.game + 1 and not any(held.said.start for held in lists)
    return find_lobby(lists, hosts) if is_open else None


def has_next_begun(table: LiveTable) -> bool:
    game = later_game(table)
    return game is not None and (game > table.game + 1 or any(held.said.start for held in table.of_game(game)))


def rematched(table: LiveTable, line: Line, moment: Moment) -> LiveTable:
    """Whoever asks first opens the next lobby, and the others join it."""
    name = table.name_of(table.me) or seating.asked_for_next(table)[table.me]
    following = gone_on(table, table.game + 1, moment)
    if following.lobby:
        return seating.asking(following, following.lobby, name)
    if following.line:
        return following
    return seating.hosting(following, _next_setup(table, line, moment.now), name)


def _next_setup(table: LiveTable, line: Line, now: int) -> Setup:
    """The first turn passes on. A seat is kept for a watcher who has asked, but not for someone who has left."""
    game = line.play.game
    seats = [
        seat.key if seat.key == table.me or line.is_playing(number) else game.computer_at(number)
        for number, seat in enumerate(line.seats)
    ]
    holders = tuple(filter(None, [*seats[1:], seats[0], *seating.asked_for_next(table)]))[:MAX_PLAYERS]
    # An evening with games missing could never have a champion.
    begins = evening.is_over(table, line, now) or evening.missing(table, line)
    first_game = table.game + 1 if begins else line.setup.first_game
    # A seat may have moved to another key since the start.
    given = zip(seats, game.handicaps, strict=False)
    handicaps = tuple((key, each) for key, each in given if key and key not in LEVELS and each != NO_HANDICAP)
    # Someone who sat this game out finds theirs again.
    waiting = tuple(each for each in line.setup.handicaps if each[0] not in line.setup.seats)
    setup = replace(line.setup, first_game=first_game, handicaps=(*handicaps, *waiting)[:MAX_PLAYERS])
    return replace(setup, seats=holders, tickets=(), when_full=True, term=0)


def follows_at(table: LiveTable, now: int) -> int | None:
    """When a device that only watches goes on with the table. A player goes on when they choose."""
    if table.seat is not None or (table.own and not table.line) or not later_game(table):
        return None
    # Someone who has only just come isn't reading the result.
    if not table.line or now < table.opened + SETTLING:
        return now
    return table.ended[1] + RESULT_SHOWN if has_next_begun(table) else None


def followed(table: LiveTable, moment: Moment) -> LiveTable:
    due = follows_at(table, moment.now)
    return gone_on(table, later_game(table) or 1, moment) if due is not None and due <= moment.now else table
