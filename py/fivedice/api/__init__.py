"""The page's one way into the engine: JSON in, JSON out.

A request carries all that it needs, so it can be sent again after a restart. Loaded tables are the one thing kept,
and a request that lacks its table says so.
"""

from __future__ import annotations

import json
from collections.abc import Callable
from functools import cache
from importlib import import_module

from fivedice import protocol
from fivedice.api.checking import Check, checker
from fivedice.errors import Refused, shown
from fivedice.fields import Fields, checked, parse_json

# Modules are imported on first use, so that the first roll doesn't wait for the rest.
_BY_MODULE = {
    "play": (
        *("new", "rematch", "open", "events_since", "check_names"),
        *("roll", "score", "leave", "drop_computer", "rules"),
    ),
    "pad": (
        *("read_dice", "preview", "enter_roll", "enter", "undo", "redo"),
        *("turn_to", "skip", "join", "come_back", "rename_seat"),
    ),
    "lesson": ("lesson",),
    "editor": ("edit_sheet",),
    "house_rules": ("rules_page", "kept_rules", "keep_rules", "rules_to_play", "house_link", "receive_rules"),
    "solved_tables": ("load_table", "par"),
    "chances": ("chances", "champion_move"),
    "advice": ("coach", "prefetch_advice", "mark_helped", "computer"),
    "analyser": ("analyser_form", "analyse"),
    "analyser_moves": ("play_move", "roll_rest"),
    "notation": ("read_game_text", "count_game_text", "write_game_text"),
    "review": ("review", "explain_move", "analyses_key", "analyse_turn", "review_order", "compare_play"),
    "links": ("read_link", "pasted_route", "replay_link", "challenge_link"),
    "friends": ("compare", "boards", "leaderboard"),
    "daily": ("daily", "daily_grid", "daily_perfect", "known_dice", "count_attempt", "recount"),
    "chain": ("chain", "friends"),
    "milestones": ("milestones", "earned_in"),
    "evenings": ("evenings", "mark_evening"),
    "awards": ("awards",),
    "practice": ("drills", "next_puzzle", "answer_puzzle", "dismiss_puzzle"),
    "progress": ("recent_play", "rank_changes", "leaks", "slip", "perfect_means"),
    "statistics": ("statistics",),
    "summaries": ("upgrade_summaries",),
    "damage": ("is_damaged",),
    "people": (
        "directory",
        "introduce",
        "roster",
        "change_person",
        "merge_people",
        "separate_person",
        "keep_namesakes_apart",
    ),
    "giving": ("games_of", "give_games", "give_progress"),
    "things": ("merge", "stored_things", "export_lines", "bin", "settle"),
    "importing": ("read_file", "open_import", "finish_import", "upgrade_rows"),
    "spreadsheet": ("export_csv",),
    "live": ("live_new", "live_open", "live_link", "live_step"),
    "sync": ("sync_pairs", "sync_link", "sync_ask", "sync_begin", "sync_step", "sync_digests", "sync_takes_seat"),
}
OPERATIONS = {operation: module for module, operations in _BY_MODULE.items() for operation in operations}
"""The module of each operation. The signature of its `op_NAME` says what it takes and gives."""


def handle(request_json: str, attachment: bytes | None = None) -> str:
    """Answer `{"op": name, ...}` with `{"ok": value}` or `{"refused": {"code", "params", "message"}}`.

    A fault of the engine's own is answered with `{"failed": traceback}`, and the next request starts afresh.
    """
    try:
        return json.dumps(_answer(request_json, attachment), separators=(",", ":"), allow_nan=False)
    except Exception:
        import traceback  # slow to load, and rarely needed

        return json.dumps({"failed": traceback.format_exc()})


def _answer(request_json: str, attachment: bytes | None) -> dict[str, object]:
    try:
        request = Fields(parse_json(request_json), "request")
        name = request.need("op", str)
        if name not in OPERATIONS:
            raise Refused("unknown_operation", f"no operation is called {shown(name)!r}")
        function = operation(name)
        attached = [checked(attachment, bytes, "attachment")] if "attachment" in function.__annotations__ else []
        return {"ok": function(_request_checker(name)(request.data, "request"), *attached)}
    except Refused as refusal:
        return {"refused": refusal.as_data()}


def operation(name: str) -> Callable[..., object]:
    function: Callable[..., object] = getattr(import_module(f"{__name__}.{OPERATIONS[name]}"), f"op_{name}")
    return function


@cache
def _request_checker(name: str) -> Check:
    # Only this annotation is looked up, so that the reply's types need not be loaded.
    annotation: str = operation(name).__annotations__["request"]
    return checker(getattr(protocol, annotation.removeprefix("protocol.")))


def warm() -> None:
    """Do all one-off work now, so that a memory snapshot holds it."""
    for name in OPERATIONS:
        _request_checker(name)
    for rules in import_module("fivedice.rules.starters").BUILT_IN.values():
        _ = rules.payouts
        for box in rules.boxes:
            import_module("fivedice.rules.calls").chance_in_one_throw(box.pattern)
    catalog()


def catalog() -> protocol.Catalog:
    """What the page needs to draw before Python has started."""
    from fivedice.api.page_catalog import page_catalog  # as late as the operations

    return page_catalog()
