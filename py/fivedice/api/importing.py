"""Taking in what `open_import` has opened: its games in batches, and then the rest."""

from contextlib import suppress

from fivedice.api import records
from fivedice.errors import Refused
from fivedice.fields import Fields, Json, parse_json
from fivedice.formats.record import Record, player_data, read_player
from fivedice.game import MAX_PLAYERS_AT_REAL_TABLE
from fivedice.history import copies, daily, merging
from fivedice.history.summary import read_accuracies


def op_merge_games(request: Fields) -> list[Json]:
    """What comes of each of `games`. They have an `id`, a `text` and an `accuracy`, as ours in `known` do, by id."""
    known, outcomes = dict(request.child("known").data), []
    for game in request.children("games"):
        game_id = game.need("id", str)
        try:
            outcome = _merged(game, Fields(known[game_id]) if known.get(game_id) else None)
        except Refused as fault:
            outcome = {"result": "refused", "reason": fault.as_data(), "about": _about(game.need("text", str))}
        if stored := outcome.get("game"):
            reviewed = stored["summary"]["reviewed"] and [each["accuracy"] for each in stored["summary"]["players"]]
            known[game_id] = {"text": stored["record"], "accuracy": reviewed}
        outcomes.append(outcome)
    return outcomes


def _merged(game: Fields, known: Fields | None) -> Json:
    """Its `result` is `new`, `updated`, `here`, `empty`, or `ours` if ours differs and stays."""
    if known and known.need("text", str) == game.need("text", str):
        return {"result": "here"}
    theirs = Record.from_json(game.need("text", str))
    if not theirs.game.events:
        return {"result": "empty"}
    if known is None:
        return {"result": "new", **_to_store(theirs, (theirs, game))}
    if (ours := _readable(known.need("text", str))) is None:
        damaged = copies.set_aside("game", theirs.id, 0, {"record": known.need("text", str)})
        return {"result": "new", **_to_store(theirs, (theirs, game)), "aside": {merging.origin(damaged): damaged}}
    merged = copies.merge(ours, theirs)
    result = "ours" if merged.loser is theirs else "here" if merged.record == ours else "updated"
    return {
        "result": result,
        "about": _about(merged.record.to_json()),
        **(_to_store(merged.record, (ours, known), (theirs, game)) if merged.record != ours else {}),
        "aside": _set_aside(merged),
        "hasNewMoves": merged.record.game.events != ours.game.events,
        "renames": [
            {"key": old.identity(seat), "from": old.name, "to": new.name}
            for seat, (old, new) in enumerate(zip(ours.game.players, merged.record.game.players, strict=False))
            if old.name and new.name and not old.computer and old.identity(seat) != new.identity(seat)
            if seat < copies.shared_seats(ours, theirs)
        ],
    }


def _to_store(record: Record, *sources: tuple[Record, Fields]) -> Json:
    """A review's findings hold for as long as the moves are those that it saw."""
    found = (
        read_accuracies(fields.data.get("accuracy"), len(record.game.players))
        for source, fields in sources
        if record.game.over and source.game.events == record.game.events
    )
    game = records.stored(record, next(filter(None, found), None))
    return {"game": game, "note": daily.attempt_of(game["summary"])}


def _readable(text: str) -> Record | None:
    """A good copy may take the place of a damaged one, but not of one that a newer release wrote."""
    try:
        return Record.from_json(text)
    except Refused as fault:
        if fault.code == "newer_version":
            raise
        return None


def _set_aside(merged: copies.Merged) -> Json:
    if not (loser := merged.loser):
        return {}
    item = copies.set_aside("copy", loser.id, loser.last_change, {"record": loser.to_json()})
    return {merging.origin(item): item}


def _about(text: str) -> Json:
    """A game's date and players, as far as they can be read, for the report."""
    about: Json = {"updated": None, "players": []}
    with suppress(Refused):
        fields = Fields(parse_json(text))
        with suppress(Refused):
            about["updated"] = fields.time("updated")
        players = fields.children("players")[:MAX_PLAYERS_AT_REAL_TABLE]
        about["players"] = [player_data(read_player(each)) | {"seat": seat} for seat, each in enumerate(players)]
    return about


def op_merge_import(request: Fields) -> Json:
    """The rest of what `open_import` gave, merged with `ours`."""
    ours = request.child("ours")
    stores, left_out = merging.merge_collections(request, ours)
    settings = (each.data for each in (request.child("settings"), ours.child("settings"), ours.child("defaults")))
    # A daily note goes with its game, and is nothing to report.
    counts = {name: sum(map(bool, rows.values())) for name, rows in stores.items() if name != "dailies"}
    return {"stores": stores, "counts": counts, "leftOut": left_out, "settings": merging.merge_settings(*settings)}


def op_bring_back(request: Fields) -> Json:
    """A `record` that was set aside, in place of `ours` if there is one."""
    ours = request.get("ours", str)
    merged = copies.brought_back(records.read(request), Record.from_json(ours) if ours else None, request.time("now"))
    game = records.stored(merged.record)
    notes = daily.notes_of_game(game["summary"], request.get("noted", dict) or {})
    return {"game": game, "aside": _set_aside(merged), "notes": notes}
