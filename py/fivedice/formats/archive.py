"""The export file: its limits, and reading it piece by piece, however it was saved.

A file may be too large for a phone to hold as text, so nothing here needs the whole of it.
"""

from __future__ import annotations

import codecs
import json
import re
from contextlib import suppress
from dataclasses import dataclass, field

from fivedice import protocol
from fivedice.errors import Refused
from fivedice.fields import MAX_DEPTH, Fields, check_depth, parse_json, parse_json_at
from fivedice.formats.record import FORMAT as GAME_FORMAT
from fivedice.formats.record import VERSION as GAME_VERSION
from fivedice.formats.record import check_format

FORMAT = "fivedice-export"
VERSION = 2
DELETED = "deleted"
MAX_MEGABYTES = 100
MAX_ITEMS = 50_000
FULL_AT_BYTES = MAX_MEGABYTES * 900_000
"""An export goes on in another file from here, which leaves room for the batch that is being written."""
GAMES_WORTH_EXPORTING = 5
"""With this many finished since the last export, the page suggests another."""
ENCODINGS = ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")
_LEVELS_AROUND = 4
_MOST_NAMES = 100
# A spreadsheet may have saved it again, with other separators, quotes, titles or another encoding.
_OUR_CSV = re.compile(rb"[^{\[]*\bhouse_rules\b", re.IGNORECASE)
_SPACE = r"[ \t\r\n]*"
_PADDING = "\ufeff\0 \t\r\n"
_FIELD = re.compile(rf'{_SPACE}("(?:[^"\\]|\\.)*"){_SPACE}:{_SPACE}')
_NEXT = re.compile(rf"{_SPACE}([,\]}}]){_SPACE}")
_GAMES_BEGIN = re.compile(rf"\[{_SPACE}")


@dataclass
class Piece:
    """What some bytes of a file hold."""

    place: protocol.PlaceInFile
    fields: dict[str, str] = field(default_factory=dict)
    """As JSON. The list of games stands here empty."""
    games: list[tuple[str, str]] = field(default_factory=list)
    """Each one's id and text."""


def read_piece(data: bytes, place: protocol.PlaceInFile | None, *, is_last: bool) -> Piece:
    """As much as is whole of `data`, which begins at `place`. If that is nothing, more bytes are needed."""
    piece = Piece({**place} if place else _beginning(data))
    at = piece.place
    try:
        text = codecs.getincrementaldecoder(at["encoding"])().decode(data)
    except UnicodeDecodeError:
        raise _unreadable(data, place, "file_encoding", "the file is not in UTF-8 or UTF-16") from None
    if not place and is_last and not text.strip(_PADDING):
        raise Refused("file_empty", "the file is empty")
    check_depth(text, already={"start": 0, "games": 2}.get(at["within"], 1))
    if at["within"] == "start" and text.lstrip(_PADDING)[:1] not in "{":
        raise _unreadable(data, place, "file_cut_off", "the file is cut off or damaged")
    read = 0
    with suppress(_NotWhole):
        while at["within"] != "end":
            read = _step(text, read, piece)
    if at["within"] == "end" and not text[read:].strip(_PADDING):
        read = len(text)
    if is_last and (read < len(text) or at["within"] != "end"):
        raise _unreadable(data, place, "file_cut_off", "the file is cut off or damaged")
    at["offset"] = at["offset"] + len(data) if is_last else at["offset"] + len(text[:read].encode(at["encoding"]))
    at["games"] += len(piece.games)
    if at["games"] > MAX_ITEMS:
        raise too_many()
    return piece


class _NotWhole(Exception):
    """The text ends before what is being read does, or is damaged there."""


def _beginning(data: bytes) -> protocol.PlaceInFile:
    if _OUR_CSV.match(data[:2000].replace(b"\0", b"")):
        raise Refused("file_is_csv", "this is the spreadsheet of results; import the JSON export")
    # A later piece has no byte-order mark, so the order must be named.
    encoding = json.detect_encoding(data).removesuffix("-sig")
    order = ("-le" if data.startswith(codecs.BOM_UTF16_LE) else "-be") if encoding in ("utf-16", "utf-32") else ""
    return {"offset": 0, "encoding": encoding + order, "within": "start", "games": 0, "alone": {}}


def _unreadable(data: bytes, place: protocol.PlaceInFile | None, code: str, message: str) -> Refused:
    is_ours = (place and place["offset"]) or b'"fivedice-' in data.replace(b"\0", b"")
    return Refused(code, message) if is_ours else Refused("foreign_data", "this is not a Five Dice export")


def _step(text: str, start: int, piece: Piece) -> int:
    """Reads one field or one game, with the comma or bracket after it, and says where that ends."""
    at = piece.place
    if at["within"] == "start":
        if not text.lstrip(_PADDING).startswith("{"):
            raise _NotWhole
        at["within"] = "fields"
        return text.index("{") + 1
    if at["within"] == "after":
        at["within"], end = _after(text, start, {",": "fields", "}": "end"})
    elif at["within"] == "games":
        start = _skipped(text, start)
        game, stop = _value(text, start)
        at["within"], end = _after(text, stop, {",": "games", "]": "after"})
        if (lone := _lone_name(game)) is not None and (lone in at["alone"] or len(at["alone"]) < _MOST_NAMES):
            at["alone"] = {**at["alone"], lone: at["alone"].get(lone, 0) + 1}
        piece.games.append(
            (game["id"] if isinstance(game, dict) and isinstance(game.get("id"), str) else "", text[start:stop])
        )
    elif not (found := _FIELD.match(text, start)):
        raise _NotWhole
    elif (
        found[1] == '"games"'
        and (begun := _GAMES_BEGIN.match(text, found.end()))
        and text[begun.end() : begun.end() + 1] not in "]"
    ):
        piece.fields["games"], at["within"], end = "[]", "games", begun.end()
    else:
        name, (_, stop) = _value(text, found.start(1))[0], _value(text, found.end())
        at["within"], end = _after(text, stop, {",": "fields", "}": "end"})
        piece.fields[str(name)] = text[found.end() : stop]
    return end


def _lone_name(game: object) -> str | None:
    with suppress(Refused):
        people = [each for each in Fields(game).children("players") if not each.data.get("computer")]
        return people[0].get("name", str) if len(people) == 1 else None
    return None


def _skipped(text: str, start: int) -> int:
    return found.end() if (found := re.compile(_SPACE).match(text, start)) else start


def _value(text: str, start: int) -> tuple[object, int]:
    try:
        return parse_json_at(text, start)
    except ValueError:
        raise _NotWhole from None


def _after(text: str, start: int, ways: dict[str, protocol.Within]) -> tuple[protocol.Within, int]:
    if not (found := _NEXT.match(text, start)) or found[1] not in ways:
        raise _NotWhole
    return ways[found[1]], found.end()


def open_head(texts: dict[str, str]) -> Fields:
    """All of a file but its games. A single record counts as an export that has it in its list."""
    fields = Fields({name: parse_json(text) for name, text in texts.items()})
    if fields.data.get("format") == GAME_FORMAT:
        check_format(fields, GAME_FORMAT, GAME_VERSION)
        return Fields({"format": FORMAT, "version": 1, "games": [fields.data]})
    check_format(fields, FORMAT, VERSION)
    fields.need("games", list)
    return fields


def too_many() -> Refused:
    return Refused("too_many_items", f"a file is limited to {MAX_ITEMS} games", most=MAX_ITEMS)


def fits(text: str) -> bool:
    """Whether `text` is a JSON object with room to spare for the levels that a file or a request puts around it."""
    try:
        return isinstance(parse_json(text, MAX_DEPTH - _LEVELS_AROUND), dict)
    except Refused:
        return False
