"""The player's stored data: statistics, renaming, export and import."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from fivedice.errors import Refused
from fivedice.fields import Fields, Json, bad_field, dump_json, parse_json
from fivedice.formats import archive
from fivedice.formats.record import Record
from fivedice.formats.spreadsheet import results_csv
from fivedice.game.players import Player
from fivedice.history import daily, merging, renaming, stats
from fivedice.history.summary import summarise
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
        return {
            "players": [stats.overview(results, rows) for rows in players.values()],
            "rules": rules_view(rules, name),
            "chosen": chosen,
            "details": stats.details(results, players, chosen) if chosen else None,
        }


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
    renamed = [renaming.in_record(Record.from_json(text), key, newcomer) for text in request.each("records", str)]
    with _trusting_summaries():
        games = [_stored(record, accuracies.get(record.id)) for record in renamed]
    settings = renaming.in_settings(request.child("settings"), key, newcomer) if request.get("settings", dict) else {}
    return {"games": games, "name": newcomer.name, "key": newcomer.identity(0), "settings": settings}


def op_export_json(request: Fields) -> str:
    others = request.child("others").data
    games, set_aside = [], list(request.child("others").get("setAside", list) or ())
    for text in request.each("games", str):
        try:
            Fields(parse_json(text))
            games.append(text)
        except Refused:
            # Copied in as it is, a damaged record would spoil the whole file.
            set_aside.append({"value": text})
    return archive.write_archive(request.time("now"), games, {**others, "setAside": set_aside})


def op_export_csv(request: Fields) -> str:
    summaries = request.need("summaries", list)
    with _trusting_summaries():
        return results_csv(summaries)


def op_open_import(request: Fields) -> Json:
    """All of a file but its games is checked here. Games are many, so they are checked in batches."""
    file = archive.open_archive(request.need("attachment", bytes))
    left_out: list[Json] = []

    def checked(name: str, read: Callable[[object], object]) -> list[object]:
        taken = []
        for number, item in enumerate(file.get(name, list) or (), 1):
            try:
                taken.append(read(item))
            except Refused as fault:
                left_out.append({"list": name, "number": number, "reason": fault.as_data()})
        return taken

    return {
        "games": [{"id": _id_of(game), "text": dump_json(game)} for game in file.need("games", list)],
        "houseRules": checked("houseRules", _house_rules),
        "puzzles": checked("puzzles", lambda item: read_puzzle(Fields(item)).to_data()),
        "replies": checked("replies", _reply),
        "dailies": checked("dailies", daily.read_attempt),
        "setAside": checked("setAside", lambda item: Fields(item).data),
        "settings": file.get("settings", dict) or {},
        "leftOut": left_out,
    }


def op_import_games(request: Fields) -> list[Json]:
    """For each of `games`, what to store or why not. `known` holds our own records with the same ids."""
    outcomes = merging.merge_games(request.each("games", str), request.child("known"))
    return [{"reason": each.as_data()} if isinstance(each, Refused) else _stored(each) for each in outcomes]


def op_merge_games(request: Fields) -> Json:
    """As `import_games`, sorted for a report. The batch follows `done` of the file's games."""
    batch: Json = {"taken": [], "dailies": [], "alreadyHere": 0, "leftOut": []}
    for number, outcome in enumerate(op_import_games(request), request.need("done", int) + 1):
        if "reason" not in outcome:
            # A game with no roll holds nothing.
            batch["taken"] += [outcome] if outcome["summary"]["state"] != "new" else []
            batch["dailies"] += filter(None, [daily.attempt_of(outcome["summary"])])
        elif outcome["reason"]["code"] == "already_here":
            batch["alreadyHere"] += 1
        else:
            batch["leftOut"].append({"list": "games", "number": number, **outcome})
    return batch


def op_merge_import(request: Fields) -> Json:
    """The rest of what `open_import` gave, merged with `ours`."""
    ours = request.child("ours")
    stores, left_out = merging.merge_collections(request, ours)
    settings = (each.data for each in (request.child("settings"), ours.child("settings"), ours.child("defaults")))
    # A daily note goes with its game, and is nothing to report.
    counts = {name: len(rows) for name, rows in stores.items() if name != "dailies"}
    return {"stores": stores, "counts": counts, "leftOut": left_out, "settings": merging.merge_settings(*settings)}


def _stored(record: Record, accuracies: list[float | None] | None = None) -> Json:
    return {"record": record.to_json(), "summary": summarise(record, accuracies)}


def _id_of(game: object) -> str:
    return game["id"] if isinstance(game, dict) and isinstance(game.get("id"), str) else ""


def _house_rules(item: object) -> Json:
    rules, name = read_rules(Fields(item))
    if not name:
        raise Refused("empty_name", "a name can't be empty")
    return rules_data(rules, name)


def _reply(item: object) -> Json:
    fields = Fields(item)
    shared = decode(fields.need("code", str))
    if not isinstance(shared, Reply):
        raise bad_field("code")
    return {"code": fields.need("code", str), "board": shared.game.board, "opened": fields.time("opened")}
