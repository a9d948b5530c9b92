"""Checks on the sheets of a contest that someone describes."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from fivedice.errors import Refused, shown
from fivedice.game.players import MAX_PAD_PLAYERS
from fivedice.rules.sheet import Sheet

MAX_RIVALS = MAX_PAD_PLAYERS - 1


def with_extra(sheet: Sheet, extra: object) -> Sheet:
    """If the sheet could have earned so many points in extra bonuses."""
    possible = sheet.possible_extras
    if isinstance(extra, bool) or extra not in possible:
        if possible == [0] and sheet.rules.extra_bonus:
            box = sheet.rules.five_alike_box
            if sheet.rules.extra_bonus_in == "upper":
                message = f"an extra bonus takes points in {box}, and five alike in an upper box"
                raise Refused("no_extra_in_upper", message, box=box)
            raise Refused("no_extra_yet", f"an extra bonus takes points in {box}, and another box filled", box=box)
        message = f"this sheet can't have earned {shown(extra)} in extra bonuses, only {', '.join(map(str, possible))}"
        raise Refused("impossible_extra", message, text=shown(extra), possible=possible)
    return replace(sheet, extra=possible[possible.index(extra)])


@contextmanager
def naming_rival(number: int) -> Iterator[None]:
    try:
        yield
    except Refused as fault:
        raise Refused("bad_rival", f"rival {number}: {fault}", number=number, cause=fault.as_data()) from fault
