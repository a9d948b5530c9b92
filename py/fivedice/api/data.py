"""The player's stored data: statistics, renaming, export, and opening a file to import."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from fivedice.api import records
from fivedice.errors import Refused
from fivedice.fields import Fields, Json, bad_field, dump_json, parse_json
from fivedice.formats import archive
from fivedice.formats.record import Record
from fivedice.formats.spreadsheet import results_csv
from fivedice.game.players import Player
from fivedice.history import daily, merging, renaming, stats
from fivedice.history.summary import upgraded
from fivedice.links import Reply, decode
from fivedice.rules.presets import ruleset
from fivedice.rules.spec import read_rules, rules_data
from fivedice.strategy.puzzles import read_puzzle
from fivedice.views.rules import rules_view


@contextmanager
def _trusting_summaries() -> Iterator[None]:
    """Summaries are our own and too many to check field by field; the page rebuilds them if one proves damaged."""
    try:
        yield
    except (LookupError, TypeError, ValueError, AttributeError, OverflowError):
        raise Refused("bad_summary", "a stored summary is damaged") from None


def op_statistics(request: Fields) -> Json:
    """For the games of one rule set: everyone's figures, and the details of one `player`."""
    named = request.data.get("rules")
    rules, name = (ruleset(named), "") if isinstance(named, str) else read_rules(request.child("rules"))
    people = request.each("people", dict)
    with_help, wanted = request.flag("withHelp"), request.get("player", str)
    with _trusting_summaries():
        results = stats.Results(rules, people, request.need("attachment", bytes))
        players = stats.by_player(results, with_help=with_help)
        chosen = wanted if wanted in players else next(iter(players), None)
        meetings = [each for each in request.data.get("meetings") or () if with_help or not each["helped"]]
        return {
            "players": [stats.overview(results, rows) for rows in players.values()],
            "rules": rules_view(rules, name),
            "chosen": chosen,
            "details": stats.details(results, players, chosen, meetings) if chosen else None,
        }


def op_upgrade_summaries(request: Fields) -> list[Json]:
    """`summaries` that an older release stored, with their `records`."""
    pairs = zip(request.each("summaries", dict), request.each("records", str), strict=True)
    with _trusting_summaries():
        return [upgraded(summary, Fields(parse_json(record))) for summary, record in pairs]


def op_rename(request: Fields) -> Json:
    """The `records`, and the `settings` if given, with the player known by `key` renamed.

    A new name changes nothing that a review found, so that is kept from the records' old `summaries`.
    """
    key, newcomer = request.need("key", str), Player(request.need("name", str))
    if not newcomer.name:
        raise Refused("empty_name", "a name can't be empty")
    with _trusting_summaries():
        reviewed = (summary for summary in request.each("summaries", dict) if summary["reviewed"])
        accuracies = {old["id"]: [player["accuracy"] for player in old["players"]] for old in reviewed}
    now = request.time_or_zero("now")
    renamed = [renaming.in_record(Record.from_json(text), key, newcomer, now) for text in request.each("records", str)]
    with _trusting_summaries():
        games = [records.stored(record, accuracies.get(record.id)) for record in renamed]
    settings = {}
    if request.get("settings", dict):
        settings = renaming.in_settings(request.child("settings"), key, newcomer, solo_only=request.flag("soloOnly"))
    return {"games": games, "name": newcomer.name, "key": newcomer.identity(0), "settings": settings}


def op_export_json(request: Fields) -> str:
    """`games` are records, and `setAside` has more of those in `others`, each as JSON text."""
    others = request.child("others")
    set_aside = [*(others.get("setAside", list) or ()), *map(_set_aside, request.each("setAside", str))]
    games = []
    for text in request.each("games", str):
        if archive.fits(text):
            games.append(text)
        else:
            # Copied in as it is, a damaged record would spoil the whole file.
            set_aside.append({"value": text})
    return archive.write_archive(request.time("now"), games, {**others.data, "setAside": set_aside})


def op_export_csv(request: Fields) -> str:
    summaries = request.need("summaries", list)
    with _trusting_summaries():
        return results_csv(summaries)


def op_open_import(request: Fields) -> Json:
    """All of a file but its games is checked here. Games are many, so they are checked in batches."""
    file = archive.open_archive(request.need("attachment", bytes))
    left_out: list[Json] = []
    accuracy = found if isinstance(found := file.data.get("accuracy"), dict) else {}

    def checked(name: str, read: Callable[[object], object]) -> list[object]:
        taken = []
        for number, item in enumerate(file.get(name, list) or (), 1):
            try:
                taken.append(read(item))
            except Refused as fault:
                left_out.append({"list": name, "number": number, "reason": fault.as_data()})
        return taken

    return {
        "games": [
            {"id": (game_id := _id_of(game)), "text": dump_json(game), "accuracy": accuracy.get(game_id)}
            for game in file.need("games", list)
        ],
        "houseRules": checked("houseRules", _house_rules),
        "puzzles": checked("puzzles", lambda item: read_puzzle(Fields(item)).to_data()),
        "replies": checked("replies", _reply),
        "dailies": checked("dailies", daily.read_attempt),
        "setAside": checked("setAside", lambda item: _set_aside(dump_json(Fields(item).data))),
        "settings": file.get("settings", dict) or {},
        "leftOut": left_out,
    }


def op_import_games(request: Fields) -> list[Json]:
    """For each of `games`, what to store or why not. `known` holds our own records with the same ids."""
    known, outcomes = dict(request.child("known").data), []
    for text in request.each("games", str):
        try:
            theirs, ours = Record.from_json(text), None
            # A good copy may take the place of a damaged one.
            with suppress(Refused):
                ours = Record.from_json(known.get(theirs.id, ""))
            if ours:
                merging.check_mergeable(theirs, ours)
            known[theirs.id] = text
            outcomes.append(records.stored(theirs))
        except Refused as fault:
            outcomes.append({"reason": fault.as_data()})
    return outcomes


def _id_of(game: object) -> str:
    return game["id"] if isinstance(game, dict) and isinstance(game.get("id"), str) else ""


def _house_rules(item: object) -> Json:
    rules, name = read_rules(Fields(item))
    if not name:
        raise Refused("empty_name", "a name can't be empty")
    past: Json = {"changed": Fields(item).time_or_zero("changed"), "was": Fields(item).each("was", str)}
    past["earlier"] = Fields(item).each("earlier", int)
    return rules_data(rules, name) | {key: value for key, value in past.items() if value}


def _set_aside(text: str) -> object:
    """What is damaged may have any shape, and goes on as text if that shape wouldn't pass an import."""
    return parse_json(text) if archive.fits(text) else {"value": text}


def _reply(item: object) -> Json:
    fields = Fields(item)
    shared = decode(fields.need("code", str))
    if not isinstance(shared, Reply):
        raise bad_field("code")
    return {"code": fields.need("code", str), "board": shared.game.board, "opened": fields.time("opened")}
