"""A table's evening. Each set-up says with which game it began, and each device adds up the results that it saw."""

from collections.abc import Mapping
from dataclasses import replace

from fivedice.game.evening import LONGEST_BREAK, Result, Score, result_of
from fivedice.live.merging import Line
from fivedice.live.setups import Setup
from fivedice.live.table import LiveTable
from fivedice.names import name_key


def results(table: LiveTable) -> tuple[Result, ...]:
    """Those of the present game's evening, as far as this device has them."""
    line = table.line
    if not line:
        return ()
    before = table.results if line.setup.first_game < table.game else ()
    # The game before is worked out again, since its true end may have come late.
    if before and table.previous and (last := table.previous.line) and last.game_id == before[-1].id:
        before = (*before[:-1], _result(last))
    return (*before, _result(line)) if line.play.game.over else before


def _result(line: Line) -> Result:
    game = line.play.game
    winners = {seat for seat, place in enumerate(game.places) if place == 1 and seat not in game.cut_short}
    scores = [
        Score(name_key(player.name), replace(player, person=None), sheet.total, seat in winners, sheet.head_start)
        for seat, (player, sheet) in enumerate(zip(game.players, game.sheets, strict=True))
    ]
    return result_of(line.game_id, scores)


def number(table: LiveTable, setup: Setup) -> int:
    """The present game's, within its evening."""
    return max(1, table.game - setup.first_game + 1)


def missing(table: LiveTable, line: Line) -> int:
    """How many of the evening's games this device didn't see. It must be asked once the game is over."""
    return max(0, number(table, line.setup) - len(results(table)))


def is_over(table: LiveTable, line: Line, now: int) -> bool:
    """A slow table, or one with a set number of games, takes as many days as it needs."""
    setup = line.setup
    has_lapsed = not (setup.slow or setup.games) and now - table.ended[1] > LONGEST_BREAK
    return line.play.game.over and (0 < setup.games <= number(table, setup) or line.stopper is not None or has_lapsed)


def at_start(table: LiveTable, setup: Setup, names: Mapping[str, str]) -> Setup:
    """A new evening begins with a newcomer, or with another number of games. `names` are by holder."""
    before = table.previous and table.previous.line
    if not before and table.results:
        # The seat has come from another browser, which leaves only the lobby's word to go by.
        return setup
    goes_on = before and before.setup.games == setup.games and before.stopper is None
    played = {score.key for result in table.results for score in result.scores}
    back = {key for key, name in names.items() if name_key(name) in played}
    is_same_company = before and {*setup.people} <= {seat.key for seat in before.seats} | back
    return setup if goes_on and is_same_company else replace(setup, first_game=table.game)
