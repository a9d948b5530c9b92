"""Results as CSV, one row for each player of each finished game."""

from __future__ import annotations

import csv
import io
import unicodedata
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from itertools import chain

from fivedice import protocol
from fivedice.fields import bad_field
from fivedice.rules.boxes import Box
from fivedice.rules.presets import PRESETS
from fivedice.rules.spec import read_spec
from fivedice.rules.starters import base_of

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
_LAST_COLUMNS = ("left", "stand_in", "head_start", "own_hints")
_EPOCH = datetime.fromtimestamp(0, UTC)


class _Rules:
    """What the rows of all games under the same rules have in common."""

    def __init__(self, spec: protocol.RulesSpec) -> None:
        rules, _ = read_spec(spec)
        is_own = "sheet" in spec and rules != base_of(rules.id)
        changes = dict(spec["switches"]) | ({"sheet": rules.fingerprint} if is_own else {})
        switches = " ".join(f"{switch}={value}" for switch, value in changes.items())
        self.spec = spec
        self.house_rules = as_text(f"{spec['name']} {switches}".strip())
        self.upper_bonus = rules.upper_bonus
        self.box_columns = list(map(_box_column, rules.boxes))


def results_csv(
    games: Iterable[protocol.CsvGame],
    specs: Iterable[protocol.RulesSpec],
    why: protocol.WhyNoAccuracy | None,
    *,
    is_first: bool,
) -> str:
    output, rule_sets = io.StringIO(), list(map(_Rules, specs))
    box_columns = (rules.box_columns for rules in rule_sets)
    blank: dict[str, object] = dict.fromkeys(chain(COLUMNS, BOXES, _LATER_COLUMNS, *box_columns, _LAST_COLUMNS))
    writer = csv.writer(output)
    if is_first:
        # Without the byte-order mark, Excel reads UTF-8 as a legacy code page and ruins Chinese names.
        output.write("\ufeff")
        writer.writerow(blank)
    for game in games:
        if game["ruleSet"] not in range(len(rule_sets)):
            raise bad_field("ruleSet")
        rules = rule_sets[game["ruleSet"]]
        shared = blank | _game_cells(game, rules)
        for player in game["players"]:
            writer.writerow((shared | _player_cells(game, player, rules, why)).values())
    return output.getvalue()


def _game_cells(game: protocol.CsvGame, rules: _Rules) -> dict[str, object]:
    moment = _EPOCH + timedelta(milliseconds=game["updated"], minutes=game["offset"])
    return {
        "date": moment.strftime("%Y-%m-%d %H:%M"),
        # The prefix keeps an id such as 12e45 from being read as a number.
        "game": f"game-{game['id']}",
        "rules": rules.spec["id"],
        "house_rules": rules.house_rules,
        "rules_name": as_text(game.get("rulesName", rules.spec["name"] or rules.spec["id"])),
    }


def _player_cells(
    game: protocol.CsvGame, player: protocol.CsvPlayer, rules: _Rules, why: protocol.WhyNoAccuracy | None
) -> dict[str, object]:
    if len(player["boxes"]) != len(rules.box_columns):
        raise bad_field("boxes")
    bonus, head_start = rules.upper_bonus if player["bonus"] else 0, player.get("headStart", 0)
    cells: dict[str, object] = {
        "seat": player["seat"] + 1,
        "player": as_text(player.get("shown", player["name"])),
        "computer": player["computer"],
        "place": player["place"],
        "total": player["total"],
        "accuracy": player["accuracy"],
        "bonus": bonus,
        "helped": int(player["helped"]),
        "extra_bonus": player["total"] - sum(filter(None, player["boxes"])) - bonus - head_start,
        "accuracy_note": why and _why_no_accuracy(game, player, why),
        "left": int(player.get("cutShort", False)),
        "stand_in": player.get("standIn"),
        "head_start": head_start,
        "own_hints": int(player.get("hints", False)),
    }
    cells.update(zip(rules.box_columns, player["boxes"], strict=True))
    return cells


def _why_no_accuracy(game: protocol.CsvGame, player: protocol.CsvPlayer, why: protocol.WhyNoAccuracy) -> str:
    if player["accuracy"] is not None:
        return ""
    return why["left"] if player.get("cutShort") else why["noRolls"] if game["reviewed"] else why["notYet"]


def _box_column(box: Box) -> str:
    """A prefix keeps a box from being taken for another column."""
    if box.name:
        return as_text(f"box: {box.name}")
    return box.id if box.id in BOXES else f"box_{box.id}"


@lru_cache(maxsize=256)
def as_text(name: str) -> str:
    """Keep a spreadsheet from reading a name as a formula, a number or a date.

    A semicolon starts a new cell where that is the list separator, so each part gets the same care.
    """
    return ";".join(f"'{part}" if _looks_computable(part) else part for part in name.split(";"))


def _looks_computable(text: str) -> bool:
    first = unicodedata.normalize("NFKC", text).lstrip(' "')[:1]
    return first in ("=", "+", "-", "@") or first.isdigit()
