"""The house rules that a device keeps. A sheet has an id that never changes, and all the versions that it has had."""

from __future__ import annotations

import hashlib
import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from fivedice import protocol
from fivedice.errors import Refused
from fivedice.fields import Fields, bad_field, dump_json
from fivedice.game.people import ID_DIGITS, is_id
from fivedice.names import name_key
from fivedice.rules.spec import read_spec, rules_data
from fivedice.rules.starters import base_of


class Version(NamedTuple):
    """The greatest is in use. Any edit beats a first version, which another device may have kept much later."""

    edited: bool
    changed: int
    name: str
    rules: str
    """The rest of its spec, as JSON."""

    @property
    def spec(self) -> protocol.RulesSpec:
        spec: protocol.RulesSpec = json.loads(self.rules)
        return {**spec, "name": self.name}

    @property
    def first_id(self) -> str:
        """The id of a sheet that begins with this version: the same on every device, with no link to carry it."""
        return hashlib.sha256(dump_json([name_key(self.name), self.rules]).encode()).hexdigest()[:ID_DIGITS]

    def to_data(self) -> protocol.RulesVersion:
        return {**self.spec, "changed": self.changed, "edited": self.edited}


def version_of(spec: object, changed: int = 0, *, edited: bool = False) -> Version:
    rules, name = read_spec(spec)
    return Version(edited, changed, name, dump_json(rules_data(rules)))


@dataclass(frozen=True)
class Kept:
    """One stored row."""

    id: str
    versions: frozenset[Version]
    was: frozenset[str] = frozenset()
    """With `earlier`, all that a release without ids knew of a sheet's past: its names, and when it was changed."""
    earlier: frozenset[int] = frozenset()

    @property
    def current(self) -> Version:
        return max(self.versions)

    def merged(self, other: Kept) -> Kept:
        return Kept(self.id, self.versions | other.versions, self.was | other.was, self.earlier | other.earlier)

    def to_data(self) -> protocol.HouseRulesRow:
        *older, current = sorted(self.versions)
        return {
            **current.to_data(),
            "sheetId": self.id,
            "versions": [each.to_data() for each in older],
            "was": sorted(self.was),
            "earlier": sorted(self.earlier),
        }


def read_kept(fields: Fields) -> Kept:
    versions = [
        version_of(each.data, each.time_or_zero("changed"), edited=each.flag("edited"))
        for each in (fields, *fields.children("versions"))
    ]
    if not all(version.name for version in versions):
        raise Refused("empty_name", "a name can't be empty")
    if not is_id(sheet_id := fields.get("sheetId", str) or versions[0].first_id):
        raise bad_field("sheetId")
    past = frozenset(fields.each("was", str)), frozenset(fields.each("earlier", int))
    return Kept(sheet_id, frozenset(versions), *past)


class Sheet(NamedTuple):
    """What the player sees as one set of house rules."""

    rows: list[Kept]
    """The one in use comes last. There are others only if it was edited or copied before sheets had ids."""

    @property
    def id(self) -> str:
        return self.rows[-1].id

    @property
    def ids(self) -> set[str]:
        """All that a link to it may come to."""
        return {*(row.id for row in self.rows), *(each.first_id for each in self.versions if each.edited)}

    @property
    def versions(self) -> list[Version]:
        """The one in use comes last."""
        return [version for row in self.rows for version in sorted(row.versions)]

    @property
    def current(self) -> Version:
        return self.rows[-1].current


def kept_sheets(rows: Iterable[object]) -> list[Sheet]:
    """Oldest first. A damaged row is passed over."""
    kept = []
    for row in rows:
        with suppress(Refused):
            kept.append(read_kept(Fields(row)))
    sheets = [Sheet(sorted(group, key=_rank)) for group in _related(kept)]
    return sorted(sheets, key=lambda sheet: (min(each.changed for each in sheet.versions), sheet.id))


def _rank(row: Kept) -> tuple[bool, bool, int, int, str]:
    current = row.current
    return current.edited, bool(row.earlier), current.changed, -len(current.name), row.id


def _related(rows: list[Kept]) -> Iterable[list[Kept]]:
    parents = list(range(len(rows)))

    def root(index: int) -> int:
        while parents[index] != index:
            parents[index] = parents[parents[index]]
            index = parents[index]
        return index

    pasts = {mark for row in rows for mark in _past(row)}
    known = {(row.id,) for row in rows}
    first_with: dict[tuple[object, ...], int] = {}
    for index, row in enumerate(rows):
        firsts = [(each.changed, _stem(each.name), each.rules) for each in row.versions if not each.edited]
        # An edit that was shared before it was kept begins a row of its own for whoever keeps the link.
        shared = known.intersection((each.first_id,) for each in row.versions if each.edited)
        for mark in ((row.id,), *shared, *_past(row), *firsts, *pasts.intersection(each[:2] for each in firsts)):
            parents[root(index)] = root(first_with.setdefault(mark, index))
    groups = defaultdict(list)
    for index, row in enumerate(rows):
        groups[root(index)].append(row)
    return groups.values()


def _past(row: Kept) -> Iterator[tuple[int, str]]:
    """Each time and name that one of its versions may have had."""
    names = {*row.was, *(each.name for each in row.versions if not each.edited)}
    return ((time, _stem(name)) for time in row.earlier for name in names)


def _stem(name: str) -> str:
    """Without the numbers that an older release gave to the copies that it made."""
    return re.sub(r"( \(\d+\))+$", "", name_key(name))


def is_house(spec: object) -> bool:
    """Whether it is anything but a plain built-in set, which is not worth keeping under any name."""
    if not isinstance(spec, dict) or not (base := base_of(str(spec.get("id")))):
        return True
    return spec | {"name": ""} != rules_data(base)


def edited_sheet(source: protocol.EditedRules, sheets: list[Sheet], version: Version) -> Sheet | None:
    """The kept sheet that `version` is a new version of, if any.

    Unless the player chose to edit it, only a new name makes a version: any other change makes another sheet.
    """
    if editing := source["editing"]:
        return next((sheet for sheet in sheets if any(row.id == editing for row in sheet.rows)), None)
    opened = source["openedAs"], version.rules
    return next((sheet for sheet in sheets if (sheet.current.name, sheet.current.rules) == opened), None)
