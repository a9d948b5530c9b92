"""What each version of house rules is called, so that it has one label on every screen."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

from fivedice import protocol
from fivedice.history.house_rules import Sheet, Version, is_house
from fivedice.names import name_key


def labels(
    sheets: Sequence[Sheet], played: Iterable[Version], base_names: Mapping[str, str]
) -> list[protocol.RulesLabel]:
    """Kept sheets are numbered first, and then the other rules that were `played`. Only what isn't plain is listed."""
    counts: Counter[str] = Counter()
    found: dict[tuple[str, str], protocol.RulesLabel] = {}
    first_named: dict[str, protocol.RulesSpec] = {}
    older: list[tuple[Version, protocol.RulesLabel]] = []
    for sheet in sheets:
        current = sheet.current
        if (current.name, current.rules) not in found:
            counts[key := name_key(current.name)] += 1
            first_named.setdefault(key, current.spec)
            found[current.name, current.rules] = _label(current, current.name, counts[key])
        older += _older(sheet, found[current.name, current.rules]["number"])
    for version, label in older:
        found.setdefault((version.name, version.rules), label)
    for version in played:
        spec = version.spec
        if (version.name, version.rules) not in found and (version.name or is_house(spec)):
            counts[key := name_key(version.name or base_names.get(spec["id"], ""))] += 1
            label = _label(version, version.name, counts[key])
            found[version.name, version.rules] = {**label, "kept": first_named.get(key) if version.name else None}
    return [each for each in found.values() if each["number"] > 1 or each["kept"]]


def _older(sheet: Sheet, number: int) -> Iterator[tuple[Version, protocol.RulesLabel]]:
    """A version that differs only in its name goes by the present one."""
    current = sheet.current
    numbers = {rules: at for at, rules in enumerate(dict.fromkeys(each.rules for each in sheet.versions), 1)}
    for each in sheet.versions:
        version = None if each.rules == current.rules else numbers[each.rules]
        yield each, {**_label(each, current.name, number), "version": version, "kept": current.spec, "isFormer": True}


def _label(version: Version, name: str, number: int) -> protocol.RulesLabel:
    return {"rules": version.spec, "name": name, "number": number, "version": None, "kept": None, "isFormer": False}
