"""The few facts about a game that lists and statistics need, so that neither has to replay it."""

from collections.abc import Sequence

from fivedice.fields import Fields, Json
from fivedice.formats.record import Record, read_player
from fivedice.game import Game
from fivedice.rules.spec import rules_data

VERSION = 2
"""Version 1 had no `version`, `challenge` or `again`, and told more spellings of a name apart."""


def summarise(record: Record, accuracies: Sequence[float | None] | None = None) -> Json:
    """`accuracies` come from a review, which needs a table and so may be added later."""
    game = record.game
    places = game.places
    return {
        "version": VERSION,
        "id": record.id,
        "started": record.started,
        "updated": record.updated,
        "state": "over" if game.over else "open" if game.events else "new",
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
                "key": player.identity(seat),
                "name": player.name,
                "computer": player.computer,
                "seat": seat,
                "number": player.number,
                **leaving_data(game, seat),
                "total": sheet.total,
                "place": places[seat],
                "bonus": sheet.bonus > 0,
                "helped": seat in record.helped,
                "boxes": list(map(sheet.filled.get, game.rules.index)),
                "accuracy": _rounded(accuracies[seat]) if accuracies else None,
            }
            for seat, (player, sheet) in enumerate(zip(game.players, game.sheets, strict=True))
        ],
    }


def leaving_data(game: Game, seat: int) -> Json:
    """Someone who left with a full sheet keeps their result, and no computer ever played for them."""
    left = seat in game.left
    cut_short = left and seat in game.cut_short
    return {"left": left, "standIn": game.left[seat] if cut_short else None, "cutShort": cut_short}


def upgraded(summary: Json, record: Fields) -> Json:
    """A summary of version 1 as it is now. Its game isn't replayed, since a device may hold thousands."""
    stayed = {"left": False, "standIn": None, "cutShort": False}
    players = [each | stayed | {"key": read_player(Fields(each)).identity(each["seat"])} for each in summary["players"]]
    facts = {"challenge": record.get("challenge", str), "again": record.flag("again")}
    return summary | facts | {"version": VERSION, "players": players}


def read_accuracies(values: object, seats: int) -> list[float | None] | None:
    """What a review found earlier, if it makes sense; otherwise the game is reviewed again."""
    if not isinstance(values, list) or len(values) != seats:
        return None
    return values if all(each is None or (type(each) in (int, float) and 0 <= each <= 100) for each in values) else None


def _rounded(accuracy: float | None) -> float | None:
    return None if accuracy is None else round(accuracy, 1)
