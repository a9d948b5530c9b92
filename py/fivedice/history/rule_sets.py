"""The rule sets that a device's games were played under."""

from fivedice.history.house_rules import is_house
from fivedice.history.ledger import Ledger


def with_statistics(ledger: Ledger) -> dict[str, int]:
    """For each fingerprint, the index of the rule set that stands for it. The one played last comes first.

    Rules that score as a built-in set does go by that set's name; others go by their latest.
    """
    history = ledger.history
    chosen: dict[str, int] = {}
    for index in dict.fromkeys(map(history["rules"].__getitem__, reversed(ledger.counted))):
        played = history["ruleSets"][index]
        if played["fingerprint"] not in chosen or not is_house(played["rules"]):
            chosen[played["fingerprint"]] = index
    return chosen
