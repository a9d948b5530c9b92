"""The last turn of a game, where the chance of winning is known exactly."""

from collections.abc import Collection, Sequence

from fivedice.rules.sheet import Sheet
from fivedice.strategy.advisor import Plan
from fivedice.table import Table

CHANCE_NOISE = 1e-9


def score_to_beat(sheets: Sequence[Sheet], seat: int, dropped: Collection[int] = ()) -> int | None:
    """The best rival total, once every rival has finished and `seat` has one box left. The `dropped` are none."""
    rivals = [sheet for other, sheet in enumerate(sheets) if other != seat and other not in dropped]
    if not rivals or any(sheet.open_boxes for sheet in rivals) or len(sheets[seat].open_boxes) != 1:
        return None
    return max(sheet.total for sheet in rivals)


def winning_plan(table: Table, sheet: Sheet, to_beat: int) -> Plan:
    """Play to end this turn with a total of `to_beat` or more."""
    return Plan(table, sheet, lambda total, _future: float(total >= to_beat))
