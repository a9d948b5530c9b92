"""Stored rows as things, and things as the lines of an export."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from fivedice import protocol
from fivedice.errors import Refused
from fivedice.fields import Fields, dump_json, parse_json
from fivedice.formats.archive import DELETED, fits
from fivedice.storage.kinds import BIN, KINDS, SET_ASIDE
from fivedice.storage.merging import read_binned


def stored_things(store: str, keys: Sequence[str], stored: Mapping[str, str]) -> Iterator[protocol.Thing]:
    """Copied as it is, a damaged row would spoil a whole file, so it goes as text among what is set aside."""
    for key in keys:
        if (text := stored.get(f"{store}/{key}")) is None:
            continue
        thing = None
        with suppress(Refused):
            thing = binned_thing(parse_json(text)) if store == BIN else _thing(store, key, stored)
        if thing and store != BIN and KINDS[store].is_blank(thing["text"] or ""):
            continue
        if thing and (thing["text"] is None or fits(thing["text"])):
            yield thing
        else:
            yield SET_ASIDE.thing({"value": thing["text"] if thing else text})


def _thing(store: str, key: str, stored: Mapping[str, str]) -> protocol.Thing:
    kind = KINDS[store]
    texts = {each: stored.get(f"{each}/{key}") for each in (store, *kind.other_stores)}
    return kind.stored_thing(key, {each: text and parse_json(text) for each, text in texts.items()})


def binned_thing(row: object) -> protocol.Thing:
    fields, (mark, text, _) = Fields(row), read_binned(row)
    return {
        "kind": fields.need("kind", str),
        "key": fields.need("key", str),
        "text": text,
        "mark": {"stamp": mark.stamp, "deleted": mark.deleted},
    }


def export_lines(things: Sequence[protocol.Thing]) -> dict[str, str]:
    """By the export's field, some items of it: one to a line, so that the file can be read and compared."""
    lines, texts = defaultdict(list), defaultdict(list)
    for thing in things:
        if mark := thing.get("mark"):
            lines[DELETED].append(
                dump_json({"kind": thing["kind"], "key": thing["key"], **mark, "text": thing["text"]})
            )
        elif thing["text"]:
            texts[thing["kind"]].append(thing["text"])
        if accuracy := thing.get("accuracy"):
            lines["accuracy"].append(f"{dump_json(thing['key'])}:{dump_json(accuracy)}")
    for name, each in texts.items():
        for where, text in zip(KINDS[name].lists(each), each, strict=True):
            lines[where].append(text)
    return {name: ",\n".join(each) for name, each in lines.items()}
