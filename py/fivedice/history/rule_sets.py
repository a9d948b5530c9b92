"""The rule sets that a device's games were played under: which there are, and what each is called."""

from __future__ import annotations

from collections.abc import Sequence

from fivedice import protocol
from fivedice.history.ledger import Ledger
from fivedice.history.numbering import number_names
from fivedice.rules.spec import rules_data
from fivedice.rules.starters import base_of


def names_apart(history: protocol.StoredHistory, names: Sequence[str], numbered: str) -> list[str]:
    """The `names` of the history's rule sets, numbered as they were first played, so that every screen agrees.

    Finished games come first, so that a name in the statistics doesn't depend on a game in progress.
    """
    if len(names) < 2:
        return list(names)
    ranks = map({"over": 0, "open": 1, "new": 2}.__getitem__, history["states"])
    games = sorted(zip(ranks, history["started"], history["rules"], strict=True))
    order = dict.fromkeys([*(rules for _, _, rules in games), *range(len(names))])
    apart = dict(zip(order, number_names([names[index] for index in order], numbered), strict=True))
    return [apart[index] for index in range(len(names))]


def with_statistics(ledger: Ledger) -> dict[str, int]:
    """For each fingerprint, the index of the rule set that stands for it. The one played last comes first.

    Rules that score as a built-in set does go by that set's name; others go by their latest.
    """
    history = ledger.history
    chosen: dict[str, int] = {}
    for index in dict.fromkeys(map(history["rules"].__getitem__, reversed(ledger.counted))):
        played = history["ruleSets"][index]
        if played["fingerprint"] not in chosen or _is_built_in(played["rules"]):
            chosen[played["fingerprint"]] = index
    return chosen


def _is_built_in(spec: object) -> bool:
    if not isinstance(spec, dict) or not (base := base_of(str(spec.get("id")))):
        return False
    return spec | {"name": ""} == rules_data(base)
