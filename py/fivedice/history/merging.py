"""Merging an import with what a device has. Nothing of ours is lost, and nothing is counted twice."""

from collections.abc import Iterable, Iterator

from fivedice.errors import Refused
from fivedice.fields import Fields, Json, dump_json
from fivedice.formats.record import Record
from fivedice.history.daily import notes_to_store, read_attempt


def check_mergeable(theirs: Record, ours: Record) -> None:
    """Two records with one id: theirs may replace ours only if it is the same game, played further."""
    new, old = theirs.game.events, ours.game.events
    shared = min(len(new), len(old))
    same_table = (theirs.game.rules, len(theirs.game.players)) == (ours.game.rules, len(ours.game.players))
    if not same_table or new[:shared] != old[:shared]:
        raise Refused("differs_from_ours", "a game with this id is already here, with other moves")
    if len(new) <= len(old):
        raise Refused("already_here", "this game is already here")


def merge_games(texts: Iterable[str], known: Fields) -> Iterator[Record | Refused]:
    """For each of their records, itself if it is to be stored, or why not. `known` holds ours by id."""
    taken: dict[str, Record] = {}
    for text in texts:
        try:
            theirs = Record.from_json(text)
            if ours := taken.get(theirs.id) or _readable(known.data.get(theirs.id)):
                check_mergeable(theirs, ours)
            taken[theirs.id] = theirs
            yield theirs
        except Refused as fault:
            yield fault


def merge_collections(theirs: Fields, ours: Fields) -> tuple[dict[str, Json], list[Json]]:
    """What to store, by store and key, and what is left out. `ours` has each store's entries by key."""
    rules, puzzles, replies, set_aside = (
        ours.child(name).data for name in ("houseRules", "puzzles", "replies", "setAside")
    )
    named = [(item.need("name", str), item.data) for item in theirs.children("houseRules")]
    left_out = [
        {"list": "houseRules", "number": number, "reason": Refused("name_taken", name=name).as_data()}
        for number, (name, spec) in enumerate(named, 1)
        if rules.get(name, spec) != spec
    ]
    return {
        "houseRules": {name: spec for name, spec in named if name not in rules},
        "puzzles": {
            item.need("id", str): item.data
            for item in theirs.children("puzzles")
            if item.need("tries", int) > _tries(puzzles.get(item.need("id", str)))
        },
        "replies": {
            code: item.data for item in theirs.children("replies") if (code := item.need("code", str)) not in replies
        },
        "setAside": {key: item for item in theirs.each("setAside", dict) if (key := _origin(item)) not in set_aside},
        "dailies": notes_to_store(map(read_attempt, theirs.each("dailies", dict)), ours.child("dailies").data),
    }, left_out


def merge_settings(theirs: Json, ours: Json, defaults: Json) -> Json:
    """Those of theirs that we haven't changed. Which game is in progress belongs to each device."""
    untouched = (key for key, default in defaults.items() if ours.get(key) == default and key != "currentGame")
    return {key: theirs[key] for key in untouched if key in theirs}


def _readable(text: object) -> Record | None:
    """A good copy may take the place of a damaged one."""
    try:
        return Record.from_json(text) if isinstance(text, str) else None
    except Refused:
        return None


def _tries(puzzle: object) -> int:
    """-1 for a puzzle that we lack, or that is damaged."""
    tries = puzzle.get("tries") if isinstance(puzzle, dict) else None
    return tries if isinstance(tries, int) else -1


def _origin(item: Json) -> str:
    return f"{item.get('from', '')}/{item.get('at') or dump_json(item)}"
