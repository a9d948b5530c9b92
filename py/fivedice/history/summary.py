"""The few facts about a game that lists and statistics need, so that neither has to replay it."""

from collections.abc import Sequence

from fivedice.fields import Json
from fivedice.formats.record import Record
from fivedice.rules.spec import rules_data


def summarise(record: Record, accuracies: Sequence[float | None] | None = None) -> Json:
    """`accuracies` come from a review, which needs a table and so may be added later."""
    game = record.game
    return {
        "id": record.id,
        "started": record.started,
        "updated": record.updated,
        "state": "over" if game.over else "open" if game.rolls or game.turns else "new",
        "round": game.round,
        "rounds": len(game.rules.boxes),
        "rules": rules_data(game.rules, record.rules_name),
        "fingerprint": game.rules.fingerprint,
        "realDice": game.real_dice,
        "daily": record.daily,
        "board": game.board,
        "reviewed": accuracies is not None,
        "players": [
            {
                "key": player.identity(seat),
                "name": player.name,
                "computer": player.computer,
                "seat": seat,
                "number": player.number,
                "total": sheet.total,
                "place": game.places[seat],
                "bonus": sheet.bonus > 0,
                "helped": seat in record.helped,
                "boxes": list(map(sheet.filled.get, game.rules.index)),
                "accuracy": _rounded(accuracies[seat]) if accuracies else None,
            }
            for seat, (player, sheet) in enumerate(zip(game.players, game.sheets, strict=True))
        ],
    }


def _rounded(accuracy: float | None) -> float | None:
    return None if accuracy is None else round(accuracy, 1)
