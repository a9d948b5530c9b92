"""Which day's dice a seed gives."""

from contextlib import suppress

from fivedice.errors import Refused
from fivedice.fields import Fields
from fivedice.game.luck import DAILY_PREFIX, daily_seed
from fivedice.rules.starters import BUILT_IN


def day_of(seed: str) -> tuple[str, str] | None:
    """The date and the rule set whose daily dice a seed gives, if any."""
    with suppress(Refused):
        day = Fields({"date": seed.removeprefix(DAILY_PREFIX).partition("/")[0]}).day("date")
        return next(((day, each) for each in BUILT_IN if seed == daily_seed(day, each)), None)
    return None


def day_to_come(seed: str, today: str) -> tuple[str, str] | None:
    """As `day_of`, unless that day has passed. Further east it is tomorrow already, and links come from there too."""
    found = day_of(seed)
    return found if found and found[0] >= today else None
