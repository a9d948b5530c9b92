"""The house rules that a device keeps: which are alike, what keeping one replaces, and what each is called."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from fivedice import protocol
from fivedice.fields import Fields, Json
from fivedice.rules.spec import read_spec, rules_data


def play_alike(one: Mapping[str, object], other: Mapping[str, object]) -> bool:
    """Whether two specs differ in nothing but their own names."""
    return all(one.get(key) == other.get(key) for key in ("id", "switches", "sheet"))


def is_house(spec: protocol.RulesSpec) -> bool:
    """Whether it is anything but a plain preset, which is not worth keeping under any name."""
    return "sheet" in spec or bool(spec["switches"])


def cleaned(spec: object) -> protocol.RulesSpec:
    """As it would be stored, so that it can be compared with those that are."""
    return rules_data(*read_spec(spec))


def by_name(kept: Iterable[object]) -> dict[str, Json]:
    return {row.need("name", str): row.data for row in (Fields(item, "kept") for item in kept)}


def edited_name(source: protocol.EditedRules, spec: protocol.RulesSpec | None) -> str:
    """The kept rules that `spec` is a new version of, if any.

    Unless the player chose to edit them, only a new name makes a version: any other change makes another set.
    """
    kept, opened = by_name(source["kept"]), source["openedAs"] or ""
    if editing := source["editing"]:
        return editing if editing in kept else ""
    return opened if spec and opened in kept and play_alike(kept[opened], spec) else ""


def row_to_store(spec: protocol.RulesSpec, replaced: Sequence[Json], now: int) -> protocol.HouseRulesRow:
    """With its past, by which an import on another device tells a new version from another set of the same name."""
    names = [name for old in replaced for name in (old["name"], *_past(old, "was")) if isinstance(name, str)]
    times = [time for old in replaced for time in (old.get("changed", 0), *_past(old, "earlier"))]
    return {
        **spec,
        "changed": now,
        "was": [name for name in names if name != spec["name"]],
        "earlier": [time for time in times if isinstance(time, int)],
    }


def _past(row: Json, key: str) -> list[object]:
    """A damaged past is no reason to refuse a change."""
    return past if isinstance(past := row.get(key), list) else []
