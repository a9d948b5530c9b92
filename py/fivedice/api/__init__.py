"""The page's one way into the engine: JSON in, JSON out.

A request carries all that it needs, so it can be sent again after a restart. Loaded tables are the one thing kept,
and a request that lacks its table says so.
"""

import json
from importlib import import_module

from fivedice.errors import Refused, shown
from fivedice.fields import Fields, Json, parse_json

# Modules are imported on first use, so that the first roll doesn't wait for the rest.
# The page has no use for restore, streak and import_games, which stay for programs written against 1.0.0.
_BY_MODULE = {
    "play": ("new", "rematch", "open", "roll", "score", "leave", "rules", "rules_page", "check_names"),
    "pad": (
        *("read_dice", "preview", "enter_roll", "enter", "undo", "redo", "restore"),
        *("turn_to", "skip", "join", "come_back", "rename_seat"),
    ),
    "lesson": ("lesson",),
    "editor": ("edit_sheet",),
    "tables": ("load_table", "par"),
    "chances": ("chances", "ponder"),
    "advice": ("coach", "think_ahead", "mark_helped", "computer", "analyse"),
    "review": ("review", "weighing_key", "weigh_turn"),
    "sharing": (
        "read_link",
        "house_link",
        "replay_link",
        "challenge_link",
        "compare",
        "compare_play",
        "leaderboard",
        "streak",
        "daily_perfect",
    ),
    "attempts": ("daily", "daily_grid", "known_dice", "count_attempt", "repeats"),
    "milestones": ("milestones",),
    "practice": ("puzzle_progress", "next_puzzle", "answer_puzzle", "puzzle_source", "dismiss_puzzle"),
    "data": ("statistics", "upgrade_summaries", "rename", "export_json", "export_csv", "open_import", "import_games"),
    "importing": ("merge_games", "merge_import", "bring_back"),
    "live": ("live_new", "live_open", "live_seat_code", "live_step"),
}
OPERATIONS = {operation: module for module, operations in _BY_MODULE.items() for operation in operations}
"""The module of each operation."""


def handle(request_json: str, attachment: bytes | None = None) -> str:
    """Answer `{"op": name, ...}` with `{"ok": value}` or `{"refused": {"code", "params", "message"}}`.

    A fault of the engine's own is answered with `{"failed": traceback}`, and the next request starts afresh.
    """
    try:
        return json.dumps(_answer(request_json, attachment), separators=(",", ":"), allow_nan=False)
    except Exception:
        import traceback  # slow to load, and rarely needed

        return json.dumps({"failed": traceback.format_exc()})


def _answer(request_json: str, attachment: bytes | None) -> Json:
    try:
        request = Fields(parse_json(request_json), "request")
        request.data["attachment"] = attachment
        operation = request.need("op", str)
        if operation not in OPERATIONS:
            raise Refused("unknown_operation", f"no operation is called {shown(operation)!r}")
        module = import_module(f"{__name__}.{OPERATIONS[operation]}")
        return {"ok": getattr(module, f"op_{operation}")(request)}
    except Refused as refusal:
        return {"refused": refusal.as_data()}


def warm() -> None:
    """Do all one-off work now, so that a memory snapshot holds it."""
    for module in _BY_MODULE:
        import_module(f"{__name__}.{module}")
    for rules in import_module("fivedice.rules.presets").PRESETS.values():
        _ = rules.payouts
        for box in rules.boxes:
            import_module("fivedice.rules.calls").chance_in_one_throw(box.pattern)
    catalog()


def catalog() -> Json:
    """What the page needs to draw before Python has started."""
    from fivedice.api.play import page_catalog  # as late as the operations

    return page_catalog()
