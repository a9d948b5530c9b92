"""The solved tables that the page has handed over."""

from fivedice.errors import Refused
from fivedice.fields import Fields
from fivedice.rules import RuleSet
from fivedice.rules.spec import read_rules, rules_data
from fivedice.table import Table

_LIMIT = 4
_loaded: dict[str, Table] = {}


def table_for(rules: RuleSet) -> Table:
    if rules.fingerprint not in _loaded:
        raise Refused("table_needed", "load this table first", fingerprint=rules.fingerprint, rules=rules_data(rules))
    return _loaded[rules.fingerprint]


def op_load_table(request: Fields) -> float:
    rules, _ = read_rules(request.child("rules"))
    table = Table.from_bytes(rules, request.need("attachment", bytes))
    # Worked out now, so that the first advice is as quick as the rest.
    _ = rules.payouts
    _loaded[rules.fingerprint] = table
    if len(_loaded) > _LIMIT:
        del _loaded[next(iter(_loaded))]
    return table.par


def op_par(request: Fields) -> float:
    return table_for(read_rules(request.child("rules"))[0]).par
