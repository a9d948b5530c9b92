"""The export file: writing it, and opening it however it was saved."""

import json
import re
from collections.abc import Sequence
from itertools import pairwise

from fivedice.errors import Refused
from fivedice.fields import MAX_DEPTH, Fields, Json, dump_json, parse_json
from fivedice.formats.record import FORMAT as GAME_FORMAT
from fivedice.formats.record import VERSION as GAME_VERSION
from fivedice.formats.record import check_format

FORMAT = "fivedice-export"
VERSION = 1
MAX_MEGABYTES = 100
MAX_ITEMS = 50_000
GAMES_WORTH_EXPORTING = 5
"""With this many finished since the last export, the page suggests another."""
LISTS = ("games", "houseRules", "puzzles", "replies", "dailies", "setAside")
_LEVELS_AROUND = 4
# The rest of a file's room is for what isn't games, and for characters of several bytes.
_MOST_CHARACTERS = MAX_MEGABYTES * 800_000
# A spreadsheet may have saved it again, with other separators, quotes, titles or another encoding.
_OUR_CSV = re.compile(rb"[^{\[]*\bhouse_rules\b", re.IGNORECASE)


def cut_into_files(lengths: Sequence[int]) -> list[tuple[int, int]]:
    """Where each file starts and ends among records of these lengths, so that an import takes every file."""
    starts, size = [0], 0
    for index, length in enumerate(lengths):
        size += length
        if index - starts[-1] == MAX_ITEMS or size > _MOST_CHARACTERS:
            starts.append(index)
            size = length
    return list(pairwise([*starts, len(lengths)]))


def write_archive(exported: int, games: list[str], others: Json) -> str:
    """`games` are stored records, copied as they are: one to a line, so that the file can be read and compared."""
    head = dump_json({"format": FORMAT, "version": VERSION, "exported": exported, **others})
    return head[:-1] + ',"games":[\n' + ",\n".join(games) + "\n]}\n"


def open_archive(data: bytes) -> Fields:
    if len(data) > MAX_MEGABYTES * 1_000_000:
        raise Refused("file_too_large", f"a file is limited to {MAX_MEGABYTES} MB", most=MAX_MEGABYTES)
    if _OUR_CSV.match(data[:2000].replace(b"\0", b"")):
        raise Refused("file_is_csv", "this is the spreadsheet of results; import the JSON export")
    document = _parse(data)
    if not isinstance(document, dict):
        raise Refused("foreign_data", "this is not a Five Dice export")
    if document.get("format") == GAME_FORMAT:
        check_format(Fields(document), GAME_FORMAT, GAME_VERSION)
        document = {"format": FORMAT, "version": VERSION, "games": [document]}
    fields = Fields(document)
    check_format(fields, FORMAT, VERSION)
    fields.need("games", list)
    if any(len(fields.get(name, list) or ()) > MAX_ITEMS for name in LISTS):
        raise Refused("too_many_items", f"a file is limited to {MAX_ITEMS} games", most=MAX_ITEMS)
    return fields


def _parse(data: bytes) -> object:
    """None for a file that isn't JSON and was never ours."""
    try:
        # As `json.loads` decodes bytes; done apart, since the nesting must be checked first.
        text = data.decode(json.detect_encoding(data)).strip("\ufeff\0 \t\r\n")
        if not text:
            raise Refused("file_empty", "the file is empty")
        return parse_json(text)
    except (UnicodeDecodeError, Refused) as fault:
        if isinstance(fault, Refused) and fault.code != "not_json":
            raise
        if b'"fivedice-' not in data.replace(b"\0", b""):
            return None
        if isinstance(fault, UnicodeDecodeError) and fault.end < len(fault.object):
            raise Refused("file_encoding", "the file is not in UTF-8 or UTF-16") from None
        raise Refused("file_cut_off", f"the file is cut off or damaged ({fault})") from None


def set_aside_item(text: str) -> object:
    """What is damaged may have any shape, and goes on as text if that shape wouldn't pass an import."""
    return parse_json(text) if fits(text) else {"value": text}


def fits(text: str) -> bool:
    """Whether `text` is a JSON object with room to spare for the levels that a file or a request puts around it."""
    try:
        return isinstance(parse_json(text, MAX_DEPTH - _LEVELS_AROUND), dict)
    except Refused:
        return False
