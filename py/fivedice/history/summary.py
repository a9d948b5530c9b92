"""The few facts about a game that lists and statistics need, so that neither has to replay it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from fivedice import protocol
from fivedice.errors import Refused
from fivedice.fields import Fields, parse_json
from fivedice.formats.record import Record
from fivedice.game import Game
from fivedice.game.people import seat_key
from fivedice.game.players import Player, player_data, read_player
from fivedice.rules.spec import rules_data

VERSION = 4
"""Version 3 has no `elsewhere`, and 2 no `twin`. Nor has 1, which lacks `version`, `challenge` and `again` too."""


def summarise(record: Record, accuracies: Sequence[float | None] | None = None) -> protocol.Summary:
    """`accuracies` come from a review, which needs a table and so may be added later."""
    game = record.game
    places = game.places
    summary: protocol.Summary = {
        "version": VERSION,
        "id": record.id,
        "started": record.started,
        "updated": record.updated,
        "state": "over" if game.over else "open" if game.events else "new",
        "hasEdits": bool(record.edits),
        "round": game.round,
        "rounds": len(game.rules.boxes),
        "rules": rules_data(game.rules, record.rules_name),
        "fingerprint": game.rules.fingerprint,
        "realDice": game.real_dice,
        "daily": record.daily,
        "challenge": record.challenge,
        "again": record.again,
        "board": game.board,
        "reviewed": accuracies is not None,
        "players": [
            {
                **who_data(game, seat),  # type: ignore[typeddict-item]  # the optional fields come later
                "elsewhere": seat in game.elsewhere,
                "total": sheet.total,
                "place": places[seat],
                "bonus": sheet.bonus > 0,
                "helped": seat in record.helped,
                "boxes": list(map(sheet.filled.get, game.rules.index)),
                "accuracy": _rounded(accuracies[seat]) if accuracies else None,
            }
            for seat, sheet in enumerate(game.sheets)
        ],
    }
    if marks := record.evening.to_data():
        summary["evening"] = marks
    if latecomers := len(game.players) - game.starters:
        summary["latecomers"] = latecomers
    return summary


def who_data(game: Game, seat: int) -> protocol.Person:
    player, left = game.players[seat], seat in game.left
    # Someone who left with a full sheet keeps their result, and no computer ever played for them.
    cut_short = left and seat in game.cut_short
    who: protocol.Person = {
        "key": seat_key(game, seat),
        "name": player.name,
        "computer": player.computer,
        "seat": seat,
        "number": player.number,
        "twin": is_twin(player, game.players),
        "left": left,
        "standIn": game.left[seat] if cut_short else None,
        "cutShort": cut_short,
    }
    game.handicap_at(seat).add_to(who)
    return who


def is_twin(player: Player, players: Sequence[Player]) -> bool:
    """Whether a computer needs its seat's number, to be told from another just like it."""
    return bool(player.computer) and players.count(player) > 1


def setup_seats(players: Sequence[Player]) -> list[protocol.Seat]:
    """For a remembered set-up, which the page names before Python has started."""
    seated = (replace(each, person=each.identity(0)) if each.name and not each.computer else each for each in players)
    return [
        {**player_data(each), "twin": is_twin(each, players)} if each.computer else player_data(each) for each in seated
    ]


def upgraded(summary: protocol.Summary, record: str) -> protocol.Summary:
    """An older summary in the present version. Its game isn't replayed, since a device may hold thousands."""
    fields = Fields(parse_json(record))
    seated, elsewhere = [read_player(Fields(each)) for each in summary["players"]], fields.each("elsewhere", int)
    players: list[protocol.SummaryPlayer] = [
        {
            **each,
            "key": player.identity(each["seat"], elsewhere=each["seat"] + 1 in elsewhere),
            "elsewhere": each["seat"] + 1 in elsewhere,
            "twin": is_twin(player, seated),
            "left": each.get("left", False),
            "standIn": each.get("standIn"),
            "cutShort": each.get("cutShort", False),
        }
        for each, player in zip(summary["players"], seated, strict=True)
    ]
    if "version" not in summary:
        summary = {**summary, "challenge": fields.get("challenge", str), "again": fields.flag("again")}
    return {**summary, "version": VERSION, "players": players}


def damaged_summary() -> Refused:
    """On this refusal, the page makes its summaries again from the records."""
    return Refused("bad_summary", "a stored summary is damaged")


def read_accuracies(values: object, seats: int) -> list[float | None] | None:
    """What a review found earlier, if it makes sense; otherwise the game is reviewed again."""
    if not isinstance(values, list) or len(values) != seats:
        return None
    return values if all(each is None or (type(each) in (int, float) and 0 <= each <= 100) for each in values) else None


def accuracies_in(summary: object) -> object:
    """Unchecked. None unless it is the summary of a game that has been reviewed."""
    if not isinstance(summary, dict) or not summary.get("reviewed") or not isinstance(summary.get("players"), list):
        return None
    return [each.get("accuracy") for each in summary["players"] if isinstance(each, dict)]


def keep_findings(summary: protocol.Summary, earlier: object) -> None:
    """Copies what a review found of each player's habits from the `earlier` summary of the same moves."""
    players = earlier.get("players") if isinstance(earlier, dict) else None
    for player, old in zip(summary["players"], players if isinstance(players, list) else [], strict=False):
        if isinstance(old, dict) and isinstance(old.get("leaks"), str) and type(old.get("excused")) is int:
            player["leaks"], player["excused"] = old["leaks"], old["excused"]


def _rounded(accuracy: float | None) -> float | None:
    return None if accuracy is None else round(accuracy, 1)
