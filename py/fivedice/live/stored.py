"""A live table as the text that a device stores."""

import re
from dataclasses import replace

from fivedice.fields import Fields, Json, bad_field, dump_json, parse_json
from fivedice.formats.record import check_format
from fivedice.game.people import read_sender
from fivedice.live.lists import MAX_GAMES, read_list
from fivedice.live.luck import HASH
from fivedice.live.table import Delivery, Earlier, LiveTable

FORMAT = "fivedice-live"
VERSION = 1


def write_table(table: LiveTable) -> str:
    data = {"format": FORMAT, "version": VERSION, "key": table.key, "secret": table.secret, "game": table.game}
    lists = [{"key": held.key, "text": held.text, "signature": held.signature} for held in table.lists]
    optional = {
        "person": table.sender and str(table.sender),
        "since": _seen_data(table.since),
        "delivery": vars(table.delivery),
        "earlier": table.earlier and _game_data(table.earlier),
    }
    data |= {name: value for name, value in optional.items() if value}
    return dump_json(data | _game_data(table) | {"told": table.told, "lists": lists})


def _seen_data(seen: tuple[str, int]) -> Json:
    return {"state": seen[0], "time": seen[1]}


def _game_data(game: LiveTable | Earlier) -> Json:
    hosts = [{"key": key, "name": name} for key, name in game.hosts]
    return {"hosts": hosts, "ended": _seen_data(game.ended), "opened": game.opened}


def read_table(text: str) -> LiveTable:
    fields = Fields(parse_json(text), "table")
    check_format(fields, FORMAT, VERSION)
    if not re.fullmatch(HASH, fields.need("secret", str)) or not 1 <= fields.need("game", int) <= MAX_GAMES:
        raise bad_field("table")
    lists = (
        read_list(held.need("key", str), held.need("text", str), held.need("signature", str))
        for held in fields.children("lists")
    )
    game = _read_game(fields)
    table = LiveTable(
        key=fields.need("key", str),
        secret=fields.need("secret", str),
        hosts=game.hosts,
        game=fields.need("game", int),
        lists=tuple(lists),
        told=fields.need("told", int),
        ended=game.ended,
        opened=game.opened,
        sender=read_sender(fields.get("person", str)),
        since=_read_seen(fields.child("since")) if fields.get("since", dict) else ("", 0),
        delivery=_read_delivery(fields.child("delivery")) if fields.get("delivery", dict) else Delivery(),
        earlier=_read_game(fields.child("earlier")) if fields.get("earlier", dict) else None,
    )
    # A table that was stored without the time of its last move is taken to have no news since its start.
    if table.line and not table.since[0]:
        return replace(table, since=(table.line.play.name, max(table.opened, table.line.start.time)))
    return table


def _read_seen(fields: Fields) -> tuple[str, int]:
    return fields.need("state", str), fields.time("time")


def _read_game(fields: Fields) -> Earlier:
    hosts = tuple((host.need("key", str), host.need("name", str)) for host in fields.children("hosts"))
    return Earlier(hosts, _read_seen(fields.child("ended")), fields.time_or_zero("opened"))


def _read_delivery(fields: Fields) -> Delivery:
    heard_by = tuple(fields.each("heard_by", str))
    return Delivery(fields.need("mark", str), fields.flag("stored"), fields.flag("shared"), heard_by)
