"""The solved tables that the page has handed over."""

from __future__ import annotations

from fivedice import protocol
from fivedice.errors import Refused
from fivedice.rules import RuleSet
from fivedice.rules.spec import read_spec, rules_data
from fivedice.strategy.advisor import expected_plan
from fivedice.strategy.chances.race import forget_tables
from fivedice.table import Table

_LIMIT = 4
_MOST_BYTES = 48_000_000
"""Of their files, which large tables keep in memory. The newest is kept whatever its size."""
_loaded: dict[str, Table] = {}
"""The one that was used last comes last."""
_sizes: dict[str, int] = {}


def table_for(rules: RuleSet) -> Table:
    """Its `rules` are the given ones, with their names, whichever of those that score alike it was loaded for."""
    if rules.fingerprint not in _loaded:
        raise Refused("table_needed", "load this table first", fingerprint=rules.fingerprint, rules=rules_data(rules))
    table = _loaded[rules.fingerprint] = _loaded.pop(rules.fingerprint).under(rules)
    return table


def op_load_table(request: protocol.RulesRequest, attachment: bytes) -> float:
    rules, _ = read_spec(request["rules"])
    table = Table.from_bytes(rules, attachment)
    # Worked out now, so that the first advice is as quick as the rest.
    _ = rules.payouts
    _loaded.pop(rules.fingerprint, None)
    while _loaded and (len(_loaded) >= _LIMIT or len(attachment) + sum(map(_sizes.__getitem__, _loaded)) > _MOST_BYTES):
        oldest = next(iter(_loaded))
        del _loaded[oldest], _sizes[oldest]
        # A plan holds on to its table.
        expected_plan.cache_clear()
        forget_tables()
    _loaded[rules.fingerprint], _sizes[rules.fingerprint] = table, len(attachment)
    return table.par


def op_par(request: protocol.RulesRequest) -> float:
    return table_for(read_spec(request["rules"])[0]).par
