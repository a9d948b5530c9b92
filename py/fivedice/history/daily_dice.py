"""Which day's dice a seed gives."""

from contextlib import suppress

from fivedice.errors import Refused
from fivedice.fields import Fields
from fivedice.game.luck import DAILY_PREFIX, daily_seed
from fivedice.rules.presets import PRESETS


def day_of(seed: str) -> tuple[str, str] | None:
    """The date and the preset whose daily dice a seed gives, if any."""
    day, _, rules_id = seed.removeprefix(DAILY_PREFIX).partition("/")
    with suppress(Refused):
        if rules_id in PRESETS and seed == daily_seed(Fields({"date": day}).day("date"), rules_id):
            return day, rules_id
    return None


def day_to_come(seed: str, today: str) -> tuple[str, str] | None:
    """As `day_of`, unless that day has passed. Further east it is tomorrow already, and links come from there too."""
    found = day_of(seed)
    return found if found and found[0] >= today else None
