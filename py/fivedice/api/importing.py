"""Reading an export as things to merge, and what to make of all that was merged."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress

from fivedice import protocol
from fivedice.errors import Refused
from fivedice.fields import Fields, bad_field, dump_json, parse_json
from fivedice.formats import archive
from fivedice.formats.record import Record
from fivedice.game.players import UNNAMED
from fivedice.history.attempts import attempt_of
from fivedice.history.friends import senders
from fivedice.history.people import heard_of, whose
from fivedice.links import read_challenge
from fivedice.storage import older
from fivedice.storage.exporting import binned_thing
from fivedice.storage.kinds import DAILIES, GAMES, KINDS, PEOPLE, SET_ASIDE
from fivedice.storage.report import report
from fivedice.storage.settings import settings_to_take, upgraded_setups


def op_read_file(request: protocol.ReadFileRequest, attachment: bytes) -> protocol.FilePiece:
    """The attachment is the file's next bytes. The page reads it once for its `fields`, and again for its `games`."""
    if request["place"] and request["place"]["encoding"] not in archive.ENCODINGS:
        raise bad_field("encoding")
    piece = archive.read_piece(attachment, request["place"], is_last=request["isLast"])
    first, file = piece.place["games"] - len(piece.games) + 1, request["file"]
    games = list(_games(enumerate(piece.games, first), file)) if file else []
    return {"place": piece.place, "fields": {} if file else piece.fields, "things": games}


def _games(games: Iterable[tuple[int, tuple[str, str]]], file: protocol.AboutFile) -> Iterator[protocol.Thing]:
    """A game that was never begun is passed over."""
    for number, (game_id, text) in games:
        if not GAMES.is_blank(text):
            yield {"kind": GAMES.name, "key": game_id, "text": text, "number": number}
        if file["notedDays"] is not None and '"daily"' in text:
            yield from _missing_note(text, file)


def _missing_note(text: str, file: protocol.AboutFile) -> list[protocol.Thing]:
    """A single record has no note with it. Where a file has one for that day, it says which game counted."""
    with suppress(Refused):
        record = Record.from_json(text)
        if (note := attempt_of(record)) and f"{note['date']}/{note['rules']}" not in (file["notedDays"] or ()):
            return [DAILIES.thing(note if record.game.players[0].person else {**note, "person": file["owner"]})]
    return []


def op_open_import(request: protocol.OpenImportRequest) -> protocol.OpenedImport:
    """All of a file but the games in its list. A damaged item is refused when it is merged."""
    head = archive.open_head(dict(request["fields"]))
    is_older, settings = head.need("version", int) == 1, head.get("settings", dict) or {}
    former = older.former_owner(settings, request["alone"] or {})
    owner = former.identity(0) if is_older else head.get("owner", str) or UNNAMED
    lists = {name: kind.name for kind in KINDS.values() for name in (kind.name, *kind.other_lists)}
    if any(len(head.get(name, list) or ()) > archive.MAX_ITEMS for name in (*lists, archive.DELETED)):
        raise archive.too_many()
    things = [_deleted(item, number) for number, item in enumerate(head.get(archive.DELETED, list) or (), 1)]
    things += map(PEOPLE.thing, heard_of(owner, former.name, 0) if is_older else ())
    for name, kind in lists.items():
        items = enumerate(head.get(name, list) or (), 1) if kind != GAMES.name else ()
        things += ({**_thing(kind, older.owned(kind, item, owner)), "number": number} for number, item in items)
    days = [each["key"].rpartition("/")[0] for each in things if each["kind"] == DAILIES.name]
    file: protocol.AboutFile = {"owner": owner, "notedDays": days if is_older else None}
    single = [(1, (str(game.get("id")), dump_json(game))) for game in head.each("games", dict)]
    accuracy = found if isinstance(found := head.data.get("accuracy"), dict) else {}
    return {"things": [*things, *_games(single, file)], "file": file, "settings": settings, "accuracy": accuracy}


def _thing(name: str, item: object) -> protocol.Thing:
    text = dump_json(item)
    if name == SET_ASIDE.name and isinstance(item, dict) and not archive.fits(text):
        return SET_ASIDE.thing({"value": text})
    with suppress(Refused):
        return KINDS[name].thing(KINDS[name].read(Fields(item, name)))
    return {"kind": name, "key": "", "text": text}


def _deleted(item: object, number: int) -> protocol.Thing:
    with suppress(Refused):
        return {**binned_thing(Fields(item).data | {"since": 0}), "number": number}
    return {"kind": archive.DELETED, "key": "", "text": None, "number": number}


def op_upgrade_rows(request: protocol.UpgradeRowsRequest) -> protocol.UpgradedRows:
    """What a release without people stored, under its new keys. A row that is damaged stays where it is."""
    former = older.former_owner(request["settings"], request["alone"] or {})
    owner, things = former.identity(0), []
    for place, text in request["stored"].items():
        name, _, key = place.partition("/")
        with suppress(Refused):
            if name not in KINDS:
                raise bad_field("stored")
            value = KINDS[name].read(Fields(older.owned(name, parse_json(text), owner)))
            thing: protocol.Thing = {**KINDS[name].thing(value), "formerKey": key}
            things += [thing, *map(PEOPLE.thing, KINDS[name].people(value))]
    people = [heard_of(each["key"], each["name"], each["started"]) for each in request["players"]]
    for each in request["challenges"] or ():
        with suppress(Refused):
            people.append(senders(read_challenge(each["code"]), each["started"]))
    things += (PEOPLE.thing(each) for some in (*people, heard_of(owner, former.name, 0)) for each in some)
    return {"things": things, "owner": owner, "setups": upgraded_setups(request["settings"])}


def op_finish_import(request: protocol.FinishImportRequest) -> protocol.FinishedImport:
    """A device that nobody has used takes the other's owner. Any other is only asked whether that is them."""
    theirs, ours, people = request["theirs"], request["ours"], request["people"]
    other = people.get(theirs["owner"])
    is_same = not other or whose(people, ours["owner"]) == other["id"]
    is_unused = ours["owner"] == UNNAMED and not request["hadGames"]
    offered = None if is_same or is_unused else other
    # A person may have several rows, and counts once.
    others = {key for key in people if whose(people, key) != key}
    counts = report([each for each in request["outcomes"] if each["kind"] != PEOPLE.name or each["key"] not in others])
    has_new_games = any(each["what"] == GAMES.name for each in counts["taken"])
    may_be_ours = has_new_games and theirs["owner"] == UNNAMED != ours["owner"]
    return {
        "report": {**counts, "otherOwner": offered, "mayBeOurs": may_be_ours, "tookSettings": False},
        "settings": settings_to_take(theirs["settings"], ours["settings"], request["defaults"]),
        "owner": other["id"] if other and is_unused else None,
    }
