"""Opening a file to import. api/importing.py takes in what it holds."""

from __future__ import annotations

from collections.abc import Callable
from itertools import chain

from fivedice import protocol
from fivedice.api.batches import batched
from fivedice.errors import Refused
from fivedice.fields import Fields, bad_field, dump_json
from fivedice.formats import archive
from fivedice.history import daily
from fivedice.links import Reply, decode
from fivedice.rules.spec import read_spec, rules_data
from fivedice.strategy.puzzles import read_puzzle


def op_open_import(request: protocol.OpenImportRequest, attachment: bytes) -> protocol.OpenedImport:
    """All of a file but its games is checked here."""
    file = archive.open_archive(attachment)
    left_out: list[protocol.LeftOut] = []

    def checked(name: protocol.ListName, read: Callable[[object], object]) -> list[object]:
        taken = []
        for number, item in enumerate(file.get(name, list) or (), 1):
            try:
                taken.append(read(item))
            except Refused as fault:
                left_out.append({"list": name, "number": number, "reason": fault.as_data()})
        return taken

    return {
        "batches": _batches(file),
        "houseRules": checked("houseRules", _house_rules),
        "puzzles": checked("puzzles", lambda item: read_puzzle(Fields(item)).to_data()),
        "replies": checked("replies", _reply),
        "dailies": checked("dailies", daily.read_attempt),
        "setAside": checked("setAside", lambda item: archive.set_aside_item(dump_json(Fields(item).data))),
        "settings": file.get("settings", dict) or {},
        "leftOut": left_out,
    }


def _batches(file: Fields) -> list[list[protocol.Imported]]:
    accuracy = found if isinstance(found := file.data.get("accuracy"), dict) else {}
    copies: dict[str | int, list[protocol.Imported]] = {}
    for number, game in enumerate(file.need("games", list), 1):
        game_id = _id_of(game)
        copies.setdefault(game_id or number, []).append(
            {"id": game_id, "number": number, "text": dump_json(game), "accuracy": accuracy.get(game_id)}
        )
    return [list(chain.from_iterable(batch)) for batch in batched(list(copies.values()))]


def _id_of(game: object) -> str:
    return game["id"] if isinstance(game, dict) and isinstance(game.get("id"), str) else ""


def _house_rules(item: object) -> protocol.HouseRulesRow:
    fields = Fields(item)
    rules, name = read_spec(item)
    if not name:
        raise Refused("empty_name", "a name can't be empty")
    spec = rules_data(rules, name)
    row: protocol.HouseRulesRow = {"id": spec["id"], "switches": spec["switches"], "name": name}
    if "sheet" in spec:
        row["sheet"] = spec["sheet"]
    if changed := fields.time_or_zero("changed"):
        row["changed"] = changed
    if was := fields.each("was", str):
        row["was"] = was
    if earlier := fields.each("earlier", int):
        row["earlier"] = earlier
    return row


def _reply(item: object) -> protocol.ReplyEntry:
    fields = Fields(item)
    shared = decode(fields.need("code", str))
    if not isinstance(shared, Reply):
        raise bad_field("code")
    return {"code": fields.need("code", str), "board": shared.game.board or "", "opened": fields.time("opened")}
