"""Taking in what `open_import` has opened: its games in batches, and then the rest."""

from __future__ import annotations

from contextlib import suppress

from fivedice import protocol
from fivedice.api import records
from fivedice.errors import Refused
from fivedice.fields import Fields, parse_json
from fivedice.formats.record import Record, read_player
from fivedice.game import MAX_PAD_PLAYERS
from fivedice.history import copies, daily, merging
from fivedice.history.summary import read_accuracies
from fivedice.views.game import seat_view


def op_merge_games(request: protocol.MergeGamesRequest) -> list[protocol.MergedGame]:
    """What comes of each of `games`."""
    known, outcomes = dict(request["known"]), []
    for game in request["games"]:
        try:
            outcome = _merged(game, known.get(game["id"]))
        except Refused as fault:
            outcome = {"result": "refused", "reason": fault.as_data(), "about": _about(game["text"])}
        if "game" in outcome:
            summary = outcome["game"]["summary"]
            reviewed = summary["reviewed"] and [each["accuracy"] for each in summary["players"]]
            known[game["id"]] = {"text": outcome["game"]["record"], "accuracy": reviewed}
        outcomes.append(outcome)
    return outcomes


def _merged(game: protocol.GameText, known: protocol.GameText | None) -> protocol.MergedGame:
    if known and known["text"] == game["text"]:
        return {"result": "here"}
    theirs = Record.from_json(game["text"])
    if not theirs.game.events:
        return {"result": "empty"}
    if known is None:
        return _storing({"result": "new"}, theirs, (theirs, game))
    if (ours := _readable(known["text"])) is None:
        damaged = copies.set_aside("game", theirs.id, 0, {"record": known["text"]})
        return _storing({"result": "new", "aside": {merging.origin(damaged): damaged}}, theirs, (theirs, game))
    merged = copies.merge(ours, theirs)
    outcome: protocol.MergedGame = {
        "result": "ours" if merged.loser is theirs else "here" if merged.record == ours else "updated",
        "about": _about(merged.record.to_json()),
        "aside": _set_aside(merged),
        "hasNewMoves": merged.record.game.events != ours.game.events,
        "renames": [
            {"key": old.identity(seat), "from": old.name, "to": new.name}
            for seat, (old, new) in enumerate(zip(ours.game.players, merged.record.game.players, strict=False))
            if old.name and new.name and not old.computer and old.identity(seat) != new.identity(seat)
            if seat < copies.shared_seats(ours, theirs)
        ],
    }
    return outcome if merged.record == ours else _storing(outcome, merged.record, (ours, known), (theirs, game))


def _storing(
    outcome: protocol.MergedGame, record: Record, *sources: tuple[Record, protocol.GameText]
) -> protocol.MergedGame:
    """`outcome`, with `record` to store. It keeps the accuracy of any of its `sources` that has the same moves."""
    found = (
        read_accuracies(given["accuracy"], len(record.game.players))
        for source, given in sources
        if record.game.over and source.game.events == record.game.events
    )
    game = records.stored(record, next(filter(None, found), None))
    return {**outcome, "game": game, "note": daily.attempt_of(game["summary"])}


def _readable(text: str) -> Record | None:
    """A good copy may take the place of a damaged one, but not of one that a newer release wrote."""
    try:
        return Record.from_json(text)
    except Refused as fault:
        if fault.code == "newer_version":
            raise
        return None


def _set_aside(merged: copies.Merged) -> dict[str, protocol.SetAsideRow]:
    if not (loser := merged.loser):
        return {}
    item = copies.set_aside("copy", loser.id, loser.last_change, {"record": loser.to_json()})
    return {merging.origin(item): item}


def _about(text: str) -> protocol.AboutGame:
    about: protocol.AboutGame = {"updated": None, "players": []}
    with suppress(Refused):
        fields = Fields(parse_json(text))
        with suppress(Refused):
            about["updated"] = fields.time("updated")
        players = fields.children("players")[:MAX_PAD_PLAYERS]
        about["players"] = [seat_view(read_player(each), seat) for seat, each in enumerate(players)]
    return about


def op_merge_import(request: protocol.MergeImportRequest) -> protocol.MergedImport:
    """The rest of what `open_import` gave, merged with `ours`."""
    ours = request["ours"]
    stores, left_out = merging.merge_collections(request)
    # A daily note goes with its game, and is nothing to report.
    counts = {
        "houseRules": sum(map(bool, stores["houseRules"].values())),
        "puzzles": len(stores["puzzles"]),
        "replies": len(stores["replies"]),
        "setAside": len(stores["setAside"]),
    }
    settings = merging.merge_settings(request["settings"], ours["settings"], ours["defaults"])
    return {"stores": stores, "counts": counts, "leftOut": left_out, "settings": settings}


def op_bring_back(request: protocol.BringBackRequest) -> protocol.BroughtBack:
    """A `record` that was set aside, in place of `ours` if there is one."""
    ours = request["ours"]
    merged = copies.brought_back(records.read(request), Record.from_json(ours) if ours else None, request["now"])
    game = records.stored(merged.record)
    notes = daily.notes_of_game(game["summary"], request["noted"])
    return {"game": game, "aside": _set_aside(merged), "notes": notes}
