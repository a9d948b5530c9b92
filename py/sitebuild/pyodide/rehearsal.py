"""Runs every operation on the start-up image, and fails if one needs a module that the image left out.

A device that is offline may not have the ordinary start to fall back on. The fuzzer starts from these requests too.
"""

import json
from array import array
from collections.abc import Sequence
from dataclasses import replace
from importlib import import_module

from fivedice import PRESETS, Entered, Left, Player, Record, api, new_game, replay, roll, sheet_data
from fivedice.fields import Json
from fivedice.formats.archive import write_archive
from fivedice.history.ledger import MISSING, SEAT_COLUMNS
from fivedice.history.summary import summarise
from fivedice.links import Challenge, Reply, encode
from fivedice.rules.spec import rules_data
from fivedice.strategy.bots import play_out
from fivedice.table import Table

ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
TODAY = "2026-12-25"


def samples(table: Table) -> tuple[dict[str, Json], dict[str, bytes]]:
    """A sound request for each operation, and the attachments of those that take one."""
    rules, spec = table.rules, rules_data(table.rules, "ours")
    own = {"id": "own", "name": "阿嬤家", "sheet": sheet_data(rules) | {"rolls": 4}}
    solo = new_game(rules, ["Mei"], seed="s")
    over = Record(play_out(table, solo, "casual"), "over")
    finished, rolled = over.to_json(), Record(roll(solo), "rolled").to_json()
    table_of_two = new_game(rules, ["A", "B"], real_dice=True)
    pad = Record(replay(table_of_two, [Entered(seat, "ones", (1, 1, 2, 3, 4)) for seat in (0, 1)]), "pad").to_json()
    back = {"kept": 1, "events": [], "players": [{"seat": 0, "name": "Z", "helped": False}]}
    trail = {"past": [back], "undone": [{"kept": 2, "events": ["1 write twos 4"]}]}
    reply = encode(Reply(Challenge(over.game), play_out(table, solo, "good")))
    puzzle = {"id": "p", "rules": spec, "filled": {"ones": 2}, "dice": "12333", "rerolls": 1, "kind": "keep"}
    puzzle |= {"due": "2026-01-01", "tries": 1, "right": 0, "run": 0}
    attempt = {"date": TODAY, "rules": rules.id, "id": "over", "started": 1, "total": None}
    noted = {f"{TODAY}/{rules.id}": attempt}
    known = {"games": [summarise(over)], "noted": noted, "replies": [{"code": reply}]}
    setup = {"rules": spec, "players": [{"name": "A", "computer": None}]}
    settings = {"theme": "dark", "myName": "A", "setup": setup, "padSetup": setup}
    lists = {"houseRules": [own], "puzzles": [puzzle], "replies": [{"code": reply, "opened": 1}], "dailies": [attempt]}
    lists |= {"setAside": [{"from": "settings", "at": 1, "value": "{"}]}
    ours = {**{name: {} for name in lists}, "setAside": ["a/1"], "settings": settings, "defaults": settings}
    history, rows = packed_history([{**summarise(over)}], noted)
    named = {"history": history, "names": ["ours"], "numbered": "{name} ({number})"}
    replies = [{"code": reply, "board": over.game.board, "opened": 1}]
    met = {"id": "over", "key": "name:bo", "name": "Bo", "role": "friend", "total": 9, "helped": False}
    new_name = {"key": "name:mei", "name": "C"}
    requests: dict[str, Json] = {
        "load_table": {"rules": spec},
        "new": {**setup, "seed": f"daily/{TODAY}/bga", "today": TODAY, "daily": None, "challenge": None},
        "check_names": {"shown": [{"names": ["O\u2019Neil", "玩家 2"]}]},
        "rematch": {"record": pad},
        "open": {"record": pad, "trail": trail},
        "events_since": {"record": pad, "shown": Record(table_of_two, "pad").to_json()},
        "roll": {"record": rolled, "held": [0, 1]},
        "score": {"record": rolled, "box": "ones"},
        "leave": {"record": pad, "seat": 1, "computer": None, "trail": trail},
        "rules": {"rules": own},
        "rules_page": {"rules": spec},
        "edit_sheet": {"rules": spec, "draft": sheet_data(rules) | {"extra_bonus": "５０", "joker": "free"}},
        "number_names": {"names": ["Ours", "ours"], "numbered": "{name}（{number}）"},
        "keep_rules": {"rules": own, "kept": [spec | {"changed": 1}], "editing": "ours", "asCopy": False},
        "rules_to_play": {"rules": own, "kept": [spec], "numbered": "{name} ({number})"},
        "receive_rules": {"rules": own, "kept": [spec], "numbered": "{name} ({number})", "unnamed": "Ours"},
        "lesson": {"rules": spec, "step": 2, "shown": 1},
        "read_dice": {"text": "(1,2,三,⚂,３)", "partial": True},
        "preview": {"record": pad, "dice": [1, 2, 3, 4, 5], "turn": 0, "firstRoll": True},
        "enter_roll": {"record": pad, "dice": [1, 2, 3, 4, 5], "held": []},
        "enter": {"record": pad, "box": "ones", "points": "0", "fiveAlike": False, "turn": 0, "trail": trail},
        "turn_to": {"record": pad, "seat": 1, "trail": trail},
        "skip": {"record": pad, "seat": 0, "trail": trail},
        "join": {"record": pad, "name": "阿明", "trail": trail},
        "come_back": {"record": Record(replay(table_of_two, [Left(1)])).to_json(), "seat": 1},
        "rename_seat": {"record": pad, "seat": 1, "name": "C", "trail": trail},
        "undo": {"record": pad, "trail": trail},
        "redo": {"record": pad, "trail": trail},
        "par": {"rules": spec},
        "coach": {"record": rolled, "held": [0], "box": None},
        "prefetch_advice": {"record": rolled},
        "mark_helped": {"record": rolled, "seat": 0},
        "computer": {"record": Record(roll(new_game(rules, [Player("", "good")]))).to_json()},
        "drop_computer": {"record": Record(new_game(rules, [Player("", "good"), "Mei"])).to_json()},
        "chances": {"record": pad, "dice": [1, 2, 3, 3, 3], "rerolls": 1},
        "champion_move": {"record": Record(roll(new_game(rules, [Player("", "champion"), "Mei"]))).to_json()},
        "analyser_form": {"rules": spec, "filled": {}, "dice": "", "rerolls": 2, "query": {"rivals": "1"}},
        "analyse": {"rules": spec, "filled": {"ones": "2"}, "dice": "12333", "rerolls": 0},
        "review": {"record": finished, "today": TODAY, "summaryOnly": False, "owner": "Mei", "analyses": {}},
        "analyses_key": {"record": pad},
        "analyse_turn": {"record": pad, "turn": 1},
        "explain_move": {"rules": spec, "filled": {"ones": "2"}, "dice": "12333", "rerolls": 0, "box": "twos"},
        "review_order": {"playerCounts": [2, 1], "most": 2},
        "read_link": {"text": f"%23%2Fl%2F{reply}"},
        "house_link": {"rules": own},
        "replay_link": {"record": finished},
        "challenge_link": {"record": finished, "name": "A", "greeting": "gl"},
        "compare": {"code": reply},
        "compare_play": {"code": reply, "roles": ["challenger", "friend"]},
        "leaderboard": {"codes": [reply], "records": [finished], "owner": "Mei"},
        "known_dice": {"challenge": encode(Challenge(over.game)), "today": TODAY, **known},
        "daily": {"noted": noted, "today": TODAY, "date": TODAY, "rules": rules.id, "unfinished": ["over"]},
        "daily_grid": {"record": finished},
        "milestones": {"history": history, "today": TODAY, "bestsOf": "over", "records": {"over": finished}},
        "count_attempt": {"record": replace(over, daily=TODAY).to_json(), **known},
        "daily_perfect": {"rules": rules.id, "date": TODAY},
        "puzzle_progress": {"puzzles": [puzzle], "today": TODAY},
        "next_puzzle": {"puzzles": [puzzle | {"game": "over"}, puzzle], "records": {"over": finished}, "owner": "Mei"}
        | {"today": TODAY, "rules": spec, "fresh": False},
        "answer_puzzle": {"puzzle": puzzle, "today": TODAY, "held": [2, 3]},
        "dismiss_puzzle": {"puzzle": puzzle},
        "statistics": {**named, "withHelp": True, "player": "name:mei", "replies": replies, "meetings": {"b": [met]}},
        "numbered_rules": named,
        "boards": {"history": history, "replies": replies},
        "pasted_route": {"text": reply, "site": "example.org/", "fragment": None, "routeName": ""},
        "is_damaged": {"record": pad},
        "upgrade_seats": {"players": [{"name": "", "computer": "good"}]},
        "upgrade_summaries": {"summaries": [summarise(over)], "records": [finished]},
        "plan_rename": {**new_name, "history": history},
        "rename": {**new_name, "known": {"over": {"text": finished, "accuracy": [90.0]}}},
        "rename_in_settings": {**new_name, "settings": settings},
        "plan_export": {"lengths": [5, 7]},
        "export_json": {"games": [pad], "accuracy": {}, "rest": ours | {"setAside": ["{}"]}},
        "export_csv": {"summaries": [{**summarise(over), "offset": 0}]},
        "open_import": {},
        "merge_games": {
            "games": [{"id": "pad", "text": pad}, {"id": "over", "text": finished, "accuracy": [90.0]}],
            "known": {"pad": {"text": pad.replace("11234", "11235"), "accuracy": None}},
        },
        "bring_back": {"key": "copy/pad", "record": pad, "ours": pad.replace("11234", "11235"), "noted": noted},
        "merge_import": {**lists, "settings": settings, "ours": ours, "outcomes": [{"result": "new", "note": attempt}]},
        **_live_samples(spec),
        **_sync_samples(),
    }
    attachments = {
        "load_table": table.to_bytes(),
        "open_import": write_archive(1, [pad, finished], {**lists, "settings": settings}).encode(),
        **dict.fromkeys(("statistics", "numbered_rules", "milestones", "boards", "plan_rename"), rows),
    }
    return requests, attachments


def packed_history(summaries: Sequence[Json], noted: Json) -> tuple[Json, bytes]:
    """As js/platform/storage/history.js packs them."""
    people = {(each["key"], each["name"]): each for game in summaries for each in game["players"]}
    rules_keys = [(game["fingerprint"], game["rules"]["id"], game["rules"]["name"]) for game in summaries]
    rule_sets = dict(zip(rules_keys, summaries, strict=True))
    most_boxes = max((len(each["boxes"]) for game in summaries for each in game["players"]), default=0)
    numbers = array("i")
    for number, game in enumerate(summaries):
        for each in game["players"]:
            accuracy = None if each["accuracy"] is None else round(10 * each["accuracy"])
            row = [number, list(people).index((each["key"], each["name"])), accuracy]
            row += [*map(each.get, SEAT_COLUMNS), *each["boxes"], *[None] * (most_boxes - len(each["boxes"]))]
            numbers.extend(MISSING if cell is None else cell for cell in row)
    fields = {"ids": "id", "states": "state", "dailies": "daily", "boards": "board", "challenges": "challenge"}
    fields |= {name: name for name in ("started", "again", "reviewed")}
    return {
        **{column: [game[field] for game in summaries] for column, field in fields.items()},
        "rules": list(map(list(rule_sets).index, rules_keys)),
        "ruleSets": [{"fingerprint": game["fingerprint"], "rules": game["rules"]} for game in rule_sets.values()],
        "people": list(people.values()),
        "mostBoxes": most_boxes,
        "noted": noted,
    }, numbers.tobytes()


def _live_samples(spec: object) -> dict[str, Json]:
    """The step has a guest's device hear of the start, and roll."""

    def ask(op: str, **request: object) -> Json:
        answer: Json = json.loads(api.handle(json.dumps({"op": op, "now": 1, **request})))["ok"]
        return answer

    def heard(step: Json) -> list[Json]:
        return [send | {"signature": "signed"} for send in step["sends"]]

    host_up, guest_up = ({"broker": "b", "connection": digit * 32} for digit in "12")
    founding = {"key": "host", "rules": spec, "name": "Mei"}
    host = ask("live_new", **founding)
    opening = {"key": "guest", "code": host["code"]}
    lobby = ask("live_step", table=host["table"], events=[host_up])
    join = {"op": "join", "name": "阿明"}
    guest = ask("live_step", table=ask("live_open", **opening)["table"], events=[guest_up, *heard(lobby)], action=join)
    up = {"op": "arrange", "change": "up", "seat": 1, "holder": guest["view"]["seats"][1]["holder"]}
    lobby = ask("live_step", table=host["table"], wire=lobby["wire"], events=heard(guest), action=up)
    start = ask("live_step", table=lobby["table"], wire=lobby["wire"], action={"op": "start"})
    roll = {"op": "roll", "held": [], "after": start["view"]["state"]}
    return {
        "live_new": founding,
        "live_open": opening,
        "live_seat_code": {"code": host["code"], "table": host["table"], "privateKey": "private"},
        "live_step": {"table": guest["table"], "wire": guest["wire"], "events": heard(start), "action": roll},
    }


def _sync_samples() -> dict[str, Json]:
    """The step has a device that was let in hear the other's summary."""

    def ask(op: str, **request: object) -> Json:
        answer: Json = json.loads(api.handle(json.dumps({"op": op, "now": 1, **request})))["ok"]
        return answer

    def step(device: Json, event: Json, tick: int) -> Json:
        return ask("sync_step", book=device["book"], meeting=device["meeting"], event=event, tick=tick)

    def heard(sender: Json) -> Json:
        send = sender["send"]
        return {**send, "kind": "message", "broker": "b", "sender": send["privateKey"]}

    browser = {"owner": "Mei", "userAgent": "iPhone", "hasTouch": True, "isInstalled": False}
    up = {"kind": "broker", "broker": "b", "connected": True}
    inviting = {"wish": {"to": "invite", "privateKey": "a" * 86}}
    beginning = {"book": ask("sync_ask", **inviting), "browser": browser}
    first = step(ask("sync_begin", **beginning), up, 0)
    join = {"to": "join", "privateKey": "b" * 86, "code": first["view"]["code"]}
    second = step(ask("sync_begin", book=ask("sync_ask", wish=join), browser=browser), up, 0)
    first = step(step(first, heard(second), 1000), {"kind": "allow", "guest": "b" * 86}, 2000)
    second = step(second, heard(first), 3000)
    first = step(first, heard(second), 4000)
    indexed = {"kind": "indexed", "digests": ["0" * 16], "about": "{}"}
    first, second = (
        step(each, {"kind": "job", "exchange": each["exchange"], "outcome": indexed}, 5000) for each in (first, second)
    )
    opened = ask("live_new", key="host", rules={"id": "chaser"}, name="Mei")
    return {
        "sync_pairs": {"book": first["book"], "end": "none"},
        "sync_link": {"book": second["book"], "text": f"#/sync/{join['code']}"},
        "sync_ask": inviting,
        "sync_begin": beginning,
        "sync_step": {"book": second["book"], "meeting": second["meeting"], "event": heard(first), "tick": 6000},
        "sync_digests": {"things": [{"kind": "games", "key": "g", "text": "{}", "mark": {"deleted": True}}]},
        "sync_takes_seat": {"offered": {**opened, "key": "host", "keys": ["host"], "updated": 1}},
    }


def rehearse(table: Table) -> list[str]:
    """Whatever went wrong."""
    requests, attachments = samples(table)
    export = attachments["open_import"].decode()
    sound = [(op, request, attachments.get(op)) for op, request in requests.items()]
    sound += [("open_import", {}, export.encode(encoding)) for encoding in ENCODINGS]
    sound += [("next_puzzle", requests["next_puzzle"] | {"fresh": True}, None)]
    bad: list[tuple[str, Json, bytes | None]] = [(op, {}, b"\xff") for op in requests]
    faults = [f"{op} is not rehearsed" for op in api.OPERATIONS if op not in requests]
    for expected, calls in (("ok", sound), ("refused", bad)):
        for op, request, attachment in calls:
            reply = json.loads(api.handle(json.dumps({"op": op, "now": 1, **request}), attachment))
            if "failed" in reply or (expected == "ok" and "ok" not in reply):
                faults.append(f"{op}: {reply}")
    return faults


def main() -> int:
    missed = import_module("sitecustomize").start_engine()
    faults = []
    try:
        with open("/out/table.bin", "rb") as file:  # noqa: PTH123 - the image has no pathlib
            faults += rehearse(Table.from_bytes(PRESETS["chaser"], file.read()))
        # The engine's own faults are reported with a traceback, which imports several modules late.
        api.OPERATIONS["no_such_function"] = "play"
        if "Traceback" not in api.handle('{"op": "no_such_function"}'):
            faults.append("a fault of the engine's is not reported")
    finally:
        print(*faults, *(f"The start-up image lacks the module {name}" for name in missed), sep="\n")
    return int(bool(faults + missed))
