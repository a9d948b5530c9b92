"""How records, links, puzzles and the page name a rule set: by a preset and its switches, or by its whole sheet."""

from __future__ import annotations

import re
from dataclasses import replace

from fivedice import protocol
from fivedice.cache import Cache
from fivedice.fields import Fields, Json, bad_field
from fivedice.names import clean_name
from fivedice.rules.presets import Settings, changed_switches, is_own_sheet
from fivedice.rules.rule_set import RuleSet
from fivedice.rules.sheet_data import rules_from, sheet_data
from fivedice.rules.starters import BUILT_IN, built_in_with

_OWN_SHEETS: Cache[str, RuleSet] = Cache(64)
"""Every record spells out its sheet, and reading that takes longer than replaying the game."""


def rules_data(rules: RuleSet, name: str = "") -> protocol.RulesSpec:
    spec: protocol.RulesSpec = {"id": rules.id, "switches": changed_switches(rules), "name": name}
    if is_own_sheet(rules):
        spec["sheet"] = sheet_data(rules)
    return spec


def needs_later_formats(rules: RuleSet) -> bool:
    """Whether `rules` say what came with record 7, link code 8 and live list 6, which earlier readers must refuse."""
    return rules.id == "kniffel" or rules.extra_bonus_in != "any" or bool(rules.after_five_alike_mask)


def read_spec(spec: object) -> tuple[RuleSet, str]:
    """The reverse of `rules_data`."""
    return read_rules(Fields(spec, "rules"))


def read_rules(fields: Fields) -> tuple[RuleSet, str]:
    rules_id, switches = fields.need("id", str), fields.get("switches", dict) or {}
    name = clean_name(fields.get("name", str) or "")
    if (sheet := fields.get("sheet", dict)) is None:
        return built_in_with(rules_id, switches), name
    # Unlike equality, `repr` tells True from 1, so a damaged sheet can't pass for a sound one.
    key = repr((rules_id, switches, sheet))
    return _OWN_SHEETS.values.get(key) or _OWN_SHEETS.put(key, _own_rules(rules_id, switches, sheet)), name


def _own_rules(rules_id: str, switches: Settings, sheet: Json) -> RuleSet:
    if not re.fullmatch(r"[\w-]{1,40}", rules_id, re.ASCII):
        raise bad_field("id")
    settings = built_in_with(rules_id, switches).switches if rules_id in BUILT_IN else ()
    return replace(rules_from(sheet), id=rules_id, switches=settings)
