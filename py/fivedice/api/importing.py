"""Taking in what `open_import` has opened: its games in batches, and then the rest."""

from __future__ import annotations

from contextlib import suppress

from fivedice import protocol
from fivedice.api import records
from fivedice.api.damage import if_sound
from fivedice.errors import Refused
from fivedice.fields import Fields, parse_json
from fivedice.formats.record import Record, read_player
from fivedice.game import MAX_PAD_PLAYERS
from fivedice.history import copies, daily, import_report, merging
from fivedice.history.summary import is_twin, read_accuracies
from fivedice.views.game import seat_view


def op_merge_games(request: protocol.MergeGamesRequest) -> list[protocol.MergedGame]:
    """What comes of each of `games`."""
    known, outcomes = dict(request["known"]), []
    for game in request["games"]:
        try:
            outcome = _merged(game, known.get(game["id"]))
        except Refused as fault:
            outcome = {**_outcome(game, "refused"), "reason": fault.as_data(), "about": _about(game["text"])}
        if "game" in outcome:
            summary = outcome["game"]["summary"]
            reviewed = summary["reviewed"] and [each["accuracy"] for each in summary["players"]]
            known[game["id"]] = {"text": outcome["game"]["record"], "accuracy": reviewed}
        outcomes.append(outcome)
    return outcomes


def _outcome(game: protocol.Imported, result: protocol.MergeResult) -> protocol.MergedGame:
    return {"result": result, "number": game["number"]}


def _merged(game: protocol.Imported, known: protocol.GameText | None) -> protocol.MergedGame:
    if known and known["text"] == game["text"]:
        return _outcome(game, "here")
    theirs = Record.from_json(game["text"])
    if not theirs.game.events:
        return _outcome(game, "empty")
    if known is None:
        return _storing(_outcome(game, "new"), theirs, (theirs, game))
    if (ours := if_sound(known["text"])) is None:
        damaged = copies.set_aside("game", theirs.id, 0, {"record": known["text"]})
        return _storing(
            {**_outcome(game, "new"), "setAside": {merging.origin(damaged): damaged}}, theirs, (theirs, game)
        )
    merged = copies.merge(ours, theirs)
    outcome: protocol.MergedGame = {
        **_outcome(game, "ours" if merged.loser is theirs else "here" if merged.record == ours else "updated"),
        "about": _about(merged.record.to_json()),
        "setAside": _set_aside(merged),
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
        players = list(map(read_player, fields.children("players")[:MAX_PAD_PLAYERS]))
        about["players"] = [
            {**seat_view(each, seat), "twin": is_twin(each, players)} for seat, each in enumerate(players)
        ]
    return about


def op_merge_import(request: protocol.MergeImportRequest) -> protocol.MergedImport:
    """The rest of what `open_import` gave, merged with `ours`."""
    ours, outcomes = request["ours"], request["outcomes"]
    rows, left_out = merging.merge_collections(request)
    losers = {key: item for outcome in outcomes for key, item in outcome.get("setAside", {}).items()}
    return {
        "rows": {**rows, "setAside": {**rows["setAside"], **losers}},
        "settings": merging.merge_settings(request["settings"], ours["settings"], ours["defaults"]),
        "replacedRules": merging.replaced_rules(rows["houseRules"]),
        "report": import_report.report(outcomes, rows, request["leftOut"] + left_out),
    }


def op_bring_back(request: protocol.BringBackRequest) -> protocol.Rewritten:
    """A `record` that was set aside, in place of `ours` if there is one."""
    ours = request["ours"]
    merged = copies.brought_back(records.read(request), Record.from_json(ours) if ours else None, request["now"])
    game = records.stored(merged.record)
    notes = daily.notes_of_game(game["summary"], request["noted"])
    return {"games": [game], "rows": {"setAside": {request["key"]: None, **_set_aside(merged)}, "dailies": notes}}
