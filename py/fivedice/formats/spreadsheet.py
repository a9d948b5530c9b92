"""Results as CSV, one row for each player of each finished game."""

from __future__ import annotations

import csv
import io
import unicodedata
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from itertools import chain

from fivedice import protocol
from fivedice.fields import bad_field
from fivedice.rules.boxes import Box
from fivedice.rules.presets import PRESETS
from fivedice.rules.spec import read_spec

BOXES = tuple(dict.fromkeys(box for rules in PRESETS.values() for box in rules.index))
COLUMNS = (
    "date",
    "game",
    "rules",
    "house_rules",
    "seat",
    "player",
    "computer",
    "place",
    "total",
    "bonus",
    "helped",
    "accuracy",
)
_LATER_COLUMNS = ("extra_bonus", "rules_name", "accuracy_note")
"""They follow the presets' boxes, so that every older column keeps its place."""


def results_csv(summaries: Iterable[protocol.CsvGame], why: protocol.WhyNoAccuracy | None = None) -> str:
    output = io.StringIO()
    # Without the byte-order mark, Excel reads UTF-8 as a legacy code page and ruins Chinese names.
    output.write("\ufeff")
    games = sorted((game for game in summaries if game["state"] == "over"), key=lambda game: game["updated"])
    rule_sets = [read_spec(game["rules"])[0] for game in games]
    columns = [list(map(_box_column, played.boxes)) for played in rule_sets]
    boxes = dict.fromkeys(chain(BOXES, _LATER_COLUMNS, *columns))
    writer = csv.DictWriter(output, (*COLUMNS, *boxes, "left", "stand_in"))
    writer.writeheader()
    for game, played, box_columns in zip(games, rule_sets, columns, strict=True):
        rules = game["rules"]
        moment = datetime.fromtimestamp(0, UTC) + timedelta(milliseconds=game["updated"], minutes=game["offset"])
        changes = dict(rules["switches"]) | ({"sheet": played.fingerprint} if "sheet" in rules else {})
        switches = " ".join(f"{switch}={value}" for switch, value in changes.items())
        for player in game["players"]:
            if len(player["boxes"]) != len(box_columns):
                raise bad_field("boxes")
            bonus = played.upper_bonus if player["bonus"] else 0
            writer.writerow(
                {
                    "date": moment.strftime("%Y-%m-%d %H:%M"),
                    # The prefix keeps an id such as 12e45 from being read as a number.
                    "game": f"game-{game['id']}",
                    "rules": rules["id"],
                    "house_rules": as_text(f"{rules['name']} {switches}".strip()),
                    "seat": player["seat"] + 1,
                    "player": as_text(player.get("shown", player["name"])),
                    "computer": player["computer"],
                    "place": player["place"],
                    "total": player["total"],
                    "accuracy": player["accuracy"],
                    "bonus": bonus,
                    "helped": int(player["helped"]),
                    "extra_bonus": player["total"] - sum(filter(None, player["boxes"])) - bonus,
                    "rules_name": as_text(game.get("rulesName", rules["name"] or rules["id"])),
                    "accuracy_note": why and _why_no_accuracy(game, player, why),
                    "left": int(player.get("cutShort", False)),
                    "stand_in": player.get("standIn"),
                    **dict(zip(box_columns, player["boxes"], strict=True)),
                }
            )
    return output.getvalue()


def _why_no_accuracy(game: protocol.CsvGame, player: protocol.CsvPlayer, why: protocol.WhyNoAccuracy) -> str:
    if player["accuracy"] is not None:
        return ""
    return why["left"] if player.get("cutShort") else why["noRolls"] if game["reviewed"] else why["notYet"]


def _box_column(box: Box) -> str:
    """A prefix keeps a box from being taken for another column."""
    if box.name:
        return as_text(f"box: {box.name}")
    return box.id if box.id in BOXES else f"box_{box.id}"


def as_text(name: str) -> str:
    """Keep a spreadsheet from reading a name as a formula, a number or a date.

    A semicolon starts a new cell where that is the list separator, so each part gets the same care.
    """
    return ";".join(f"'{part}" if _looks_computable(part) else part for part in name.split(";"))


def _looks_computable(text: str) -> bool:
    first = unicodedata.normalize("NFKC", text).lstrip(' "')[:1]
    return first in ("=", "+", "-", "@") or first.isdigit()
