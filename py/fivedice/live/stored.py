"""A live table as the text that a device stores."""

import re
from dataclasses import replace

from fivedice.fields import Fields, Json, bad_field, dump_json, parse_json
from fivedice.formats.record import check_format
from fivedice.game.evening import Result, Score
from fivedice.game.handicaps import Handicap, read_handicap
from fivedice.game.people import read_sender
from fivedice.game.players import player_data, read_player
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
        "results": list(map(_result_data, table.results)),
    }
    data |= {name: value for name, value in optional.items() if value}
    return dump_json(data | _game_data(table) | {"told": table.told, "lists": lists})


def _seen_data(seen: tuple[str, int]) -> Json:
    return {"state": seen[0], "time": seen[1]}


def _game_data(game: LiveTable | Earlier) -> Json:
    hosts = [{"key": key, "name": name} for key, name in game.hosts]
    return {"hosts": hosts, "ended": _seen_data(game.ended), "opened": game.opened}


def _result_data(result: Result) -> Json:
    scores = [
        {"key": key, **player_data(player), "points": points, "won": won, **Handicap(head_start).to_data()}
        for key, player, points, won, head_start in result.scores
    ]
    return {"id": result.id, "scores": scores}


def _read_result(fields: Fields) -> Result:
    scores = (
        Score(
            each.need("key", str),
            read_player(each),
            each.need("points", int),
            each.flag("won"),
            read_handicap(each).head_start,
        )
        for each in fields.children("scores")
    )
    result = Result(fields.need("id", str), tuple(scores))
    if len({score.key for score in result.scores}) < 2:
        raise bad_field("results")
    return result


def results_text(results: tuple[Result, ...]) -> str:
    """For the page to carry from a private link to the taking of its seat."""
    return dump_json({"results": list(map(_result_data, results))})


def results_from(text: str | None) -> tuple[Result, ...]:
    return tuple(map(_read_result, Fields(parse_json(text or "{}")).children("results")))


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
        results=tuple(map(_read_result, fields.children("results"))),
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
