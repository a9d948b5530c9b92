"""Merging an import with what a device has. Nothing of ours is lost, and nothing is counted twice."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress

from fivedice import protocol
from fivedice.errors import Refused
from fivedice.fields import Fields, Json, checked, dump_json
from fivedice.formats.record import read_player
from fivedice.history import copies
from fivedice.history.daily import notes_to_store, read_attempt
from fivedice.history.house_rules import play_alike
from fivedice.history.numbering import free_name
from fivedice.history.summary import setup_seats
from fivedice.names import clean_name, name_key
from fivedice.rules.spec import read_rules, rules_data


def merge_collections(theirs: protocol.MergeImportRequest) -> tuple[protocol.RowsToStore, list[protocol.LeftOut]]:
    """What to store, and what is left out."""
    ours = theirs["ours"]
    house_rules = [Fields(item, "houseRules") for item in theirs["houseRules"]]
    puzzles = [Fields(item, "puzzles") for item in theirs["puzzles"]]
    replies = [Fields(item, "replies") for item in theirs["replies"]]
    set_aside = [Fields(item, "setAside").data for item in theirs["setAside"]]
    rules, replaced, left_out = _merge_house_rules(house_rules, ours["houseRules"])
    # The file's own notes say which of its games counted.
    made = (read_attempt(note) for outcome in theirs["outcomes"] if (note := outcome.get("note")))
    notes = [*map(read_attempt, theirs["dailies"]), *sorted(made, key=lambda attempt: attempt["started"])]
    already_set_aside = set(ours["setAside"])
    return {
        "houseRules": rules,
        "puzzles": {
            item.need("id", str): item.data
            for item in puzzles
            if _progress(item.data) > _progress(ours["puzzles"].get(item.need("id", str)))
        },
        "replies": {code: item.data for item in replies if (code := item.need("code", str)) not in ours["replies"]},
        "setAside": {key: item for item in (*set_aside, *replaced) if (key := origin(item)) not in already_set_aside},
        "dailies": notes_to_store(notes, ours["dailies"]),
    }, left_out


def _merge_house_rules(
    theirs: list[Fields], stored: Mapping[str, object]
) -> tuple[Json, list[protocol.SetAsideRow], list[protocol.LeftOut]]:
    """Of two sets with one name, now or formerly, the one changed later is kept, and the other set aside.

    Among those to store, None stands for a name that has been given up.
    """
    ours = {name: rules for name, rules in stored.items() if isinstance(rules, dict)}
    taken: Json = {}
    set_aside: list[protocol.SetAsideRow] = []
    left_out: list[protocol.LeftOut] = []
    for number, item in enumerate(theirs, 1):
        new = _told_apart(item, ours | {key: rules for key, rules in taken.items() if rules})
        name = new["name"]
        related = {key: old for key, old in ours.items() if key == name or _was(new, key, old) or _was(old, name, new)}
        if is_latest := all(_changed(new) > _changed(old) for old in related.values()):
            taken |= {key: None for key in related if key not in taken} | {name: new}
        differing = [old for old in related.values() if not play_alike(old, new)]
        if differing and not is_latest:
            reason = Refused("name_taken", name=name).as_data()
            left_out.append({"list": "houseRules", "number": number, "reason": reason})
        losers = differing if is_latest else [new][: len(differing)]
        set_aside += [copies.set_aside("rules", name, _changed(loser), loser) for loser in losers]
    return taken, set_aside, left_out


def replaced_rules(rows: Mapping[str, object]) -> Json:
    """From the house rules to store: what each name stands for from now on, without the stored row's own fields."""
    taken = {name: row for name, row in rows.items() if isinstance(row, dict)}
    renamed = {old: row for row in taken.values() for old in Fields(row).each("was", str) if old in rows}
    return {
        name: {field: value for field, value in row.items() if field not in ("changed", "was", "earlier")}
        for name, row in (renamed | taken).items()
    }


def _told_apart(item: Fields, ours: Json) -> Json:
    """An own sheet that only shares its name with one of ours is another sheet, so it comes in under a number."""
    name, new = item.need("name", str), item.data

    def is_a_version(old: Json) -> bool:
        return play_alike(old, new) or _came_from(new, old) or _came_from(old, new)

    others = [key for key, old in ours.items() if not is_a_version(old)]
    namesakes = [ours[key] for key in others if name_key(key) == name_key(name)]
    if (name in ours and name not in others) or not any("sheet" in new or "sheet" in old for old in namesakes):
        return new
    return new | {"name": free_name(name, others), "was": []}


def _came_from(rules: Json, other: Json) -> bool:
    return isinstance(rules.get("earlier"), list) and _changed(other) in rules["earlier"]


def _was(rules: Json, name: str, other: Json) -> bool:
    """Whether `rules` are what has become of the `other`, which go by `name`."""
    return isinstance(rules.get("was"), list) and name in rules["was"] and _changed(rules) > _changed(other)


def _changed(rules: Json) -> int:
    return changed if isinstance(changed := rules.get("changed"), int) else 0


def merge_settings(
    theirs: Mapping[str, object], ours: Mapping[str, object], defaults: Mapping[str, object]
) -> dict[str, object]:
    """Those of theirs that we haven't changed. Which game is in progress belongs to each device."""
    taken: dict[str, object] = {}
    for key, default in defaults.items():
        if key in theirs and ours.get(key) == default and key != "currentGame":
            with suppress(Refused):
                taken[key] = (
                    _setup(Fields(theirs[key]))
                    if isinstance(default, dict)
                    else clean_name(checked(theirs[key], str, key))
                )
    return taken


def _setup(fields: Fields) -> Json:
    return {
        "rules": rules_data(*read_rules(fields.child("rules"))),
        "players": setup_seats(list(map(read_player, fields.children("players")))),
        "sharedDice": fields.flag("sharedDice"),
    }


def _progress(puzzle: object) -> tuple[bool, int]:
    """Least for a puzzle that we lack, or that is damaged."""
    if not isinstance(puzzle, dict) or not isinstance(puzzle.get("tries"), int):
        return False, -1
    return puzzle.get("dismissed") is True, puzzle["tries"]


def origin(item: Mapping[str, object]) -> str:
    """The key of something that is set aside."""
    return f"{item.get('from', '')}/{item.get('at') or dump_json(item)}"
