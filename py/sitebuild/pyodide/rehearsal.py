"""Runs every operation on the start-up image, and fails if one needs a module that the image left out.

A device that is offline may not have the ordinary start to fall back on. The fuzzer starts from these requests too.
"""

import json
from array import array
from collections.abc import Sequence
from dataclasses import replace
from importlib import import_module

from fivedice import PRESETS, Entered, Left, Player, Record, api, new_game, replay, roll, score, sheet_data
from fivedice.fields import Json
from fivedice.formats import archive
from fivedice.formats.notation import write_game
from fivedice.game.luck import daily_seed
from fivedice.history import seen
from fivedice.history.ledger import MISSING, SEAT_COLUMNS
from fivedice.history.summary import summarise
from fivedice.links import Chain, Challenge, DailyResult, HouseRules, Reply, encode
from fivedice.live.packed_keys import key_at
from fivedice.rules.spec import rules_data
from fivedice.storage.kinds import GAMES
from fivedice.strategy.bots import play_out
from fivedice.strategy.findings import Findings, Lost
from fivedice.table import Table

ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
TODAY = "2026-12-25"
MEI = {"id": "0123456789ab", "name": "Mei", "isFriend": False, "colour": 1, "face": "tiger"}
PEOPLE: Json = {"0123456789ab": MEI, "name:mei": MEI}
WHO = {"person": "seat:1", "people": PEOPLE}
SENDER = "0123456789ab 1 tiger"
SIGNATURE = "A" * 86 + "=="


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
    rated = {"id": "over", "weight": 1, "fingerprint": rules.fingerprint, "rules": spec}
    rated |= {"leaks": Findings(table.par, {"wrong_hold": Lost(500, 300, 0, 2)}).to_text()}
    attempt = {"date": TODAY, "rules": rules.id, "id": "over", "started": 1, "total": None}
    noted = [attempt]
    known = {"games": [summarise(over)], "noted": noted, **WHO, "replies": [{"code": reply}]}
    setup = {"rules": spec, "players": [{"name": "A", "computer": None}]}
    settings = {"theme": "dark", "myName": "A", "setup": setup, "padSetup": setup}
    lists = {"houseRules": [own], "puzzles": [puzzle], "replies": [{"code": reply, "opened": 1}], "dailies": [attempt]}
    lists |= {"setAside": [{"from": "settings", "at": 1, "value": "{"}]}
    history, rows = packed_history([{**summarise(over, [80.0])}], noted, PEOPLE)
    replies = [{"code": reply, "board": over.game.board, "opened": 1}]
    met = {"id": "over", "key": "name:bo", "name": "Bo", "role": "friend", "total": 9, "helped": False}
    met |= {"ourKey": MEI["id"], "ourTotal": 8}
    typed: Json = {"rules": spec, "text": write_game(over.game, "ours"), "me": {"name": "Mei"}}
    typed |= {"boxNames": {"ones": ["Einser"]}, "rulesNames": {"bga": ["BGA"]}}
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
        "keep_rules": {"rules": own, "kept": [spec | {"changed": 2, "earlier": [1]}], "openedAs": "ours"},
        "rules_to_play": {"rules": own},
        "kept_rules": {"kept": [own, spec], "played": [spec | {"id": "bga"}], "baseNames": {"bga": "BGA"}},
        "receive_rules": {"code": encode(HouseRules(rules, "ours", "ab" * 6, 5)), "kept": [own], "unnamed": "Ours"},
        "lesson": {"rules": spec, "step": 2, "shown": 1},
        "read_dice": {"text": "(1,2,三,⚂,３)", "partial": True},
        "preview": {"record": pad, "dice": [1, 2, 3, 4, 5], "turn": 0, "firstRoll": True},
        "enter_roll": {"record": pad, "dice": [1, 2, 3, 4, 5], "held": []},
        "enter": {"record": pad, "box": "ones", "points": "0", "fiveAlike": False, "turn": 0, "trail": trail},
        "turn_to": {"record": pad, "seat": 1, "trail": trail},
        "skip": {"record": pad, "seat": 0, "trail": trail},
        "join": {"record": pad, "player": {"name": "阿明"}, "trail": trail},
        "come_back": {"record": Record(replay(table_of_two, [Left(1)])).to_json(), "seat": 1},
        "rename_seat": {"record": pad, "seat": 1, "player": {"name": "C", "person": "ab" * 6}, "trail": trail},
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
        "play_move": {"rules": spec, "filled": {}, "dice": "12333", "rerolls": 0, "box": "ones", "need": "90"},
        "roll_rest": {"text": "66"},
        "read_game_text": typed | {"text": "12:03 Mei A 13466 66125 666 12 6\nB ones 3\n12333"},
        "count_game_text": typed | {"seat": 0, "similar": [pad], **WHO},
        "write_game_text": {"record": pad, **WHO},
        "review": {"record": finished, "today": TODAY, "summaryOnly": False, "analyses": {}},
        "analyses_key": {"record": pad},
        "analyse_turn": {"record": pad, "turn": 1},
        "explain_move": {"rules": spec, "filled": {"ones": "2"}, "dice": "12333", "rerolls": 0, "box": "twos"},
        "review_order": {"playerCounts": [2, 1], "most": 2},
        "read_link": {"text": f"%23%2Fl%2F{reply}"},
        "house_link": {"rules": own, "kept": [own]},
        "replay_link": {"record": finished, **WHO},
        "challenge_link": {"record": finished, "name": "A", "greeting": "gl", "sender": SENDER},
        "compare": {"code": reply},
        "compare_play": {"code": reply, "roles": ["challenger", "friend"]},
        "leaderboard": {"codes": [reply], "records": [finished], **WHO},
        "known_dice": {"challenge": encode(Challenge(over.game)), "today": TODAY, **known},
        "daily": {"noted": noted, "today": TODAY, "date": TODAY, "rules": rules.id, "unfinished": ["over"], **WHO},
        "daily_grid": {"record": finished},
        "milestones": {"history": history, "today": TODAY, "person": "name:mei"},
        "earned_in": {"history": history, "today": TODAY, "game": "over"},
        "evenings": {"games": [summarise(Record(table_of_two)) | {"state": "over"}] * 2, **WHO},
        "mark_evening": {"record": pad, "mark": "ends"},
        "count_attempt": {"record": replace(over, daily=TODAY).to_json(), **known},
        "recount": {"record": rolled},
        "daily_perfect": {"rules": rules.id, "date": TODAY},
        "awards": {"records": [finished, pad]},
        "drills": {"puzzles": [puzzle], "today": TODAY, "games": [rated], **WHO},
        "next_puzzle": {"puzzles": [puzzle | {"game": "over"}, puzzle], "records": {"over": finished}, **WHO}
        | {"today": TODAY, "rules": spec, "fresh": False, "games": [rated]},
        "answer_puzzle": {"puzzle": puzzle, "today": TODAY, "held": [2, 3]},
        "recent_play": {"history": history, "person": "name:mei"},
        "rank_changes": {"history": history, "game": "over"},
        "leaks": {"games": [rated] * 6},
        "slip": {"record": finished, "turn": 0, "rerolls": 2},
        "perfect_means": {"rules": spec},
        "dismiss_puzzle": {"puzzle": puzzle},
        "statistics": {
            "history": history,
            "withHelp": True,
            "player": "name:mei",
            "replies": replies,
            "meetings": {"b": [met]},
        },
        "boards": {"history": history, "replies": replies},
        "pasted_route": {"text": reply, "site": "example.org/", "fragment": None, "routeName": ""},
        "is_damaged": {"record": pad},
        "upgrade_summaries": {"summaries": [summarise(over)], "records": [finished]},
        "export_csv": {"games": [{**summarise(over), "offset": 0, "ruleSet": 0}], "ruleSets": [spec], "isFirst": True},
        **_storage_samples(history, lists, settings, over, pad),
        **_chain_samples(met),
        **_live_samples(spec),
        **_sync_samples(),
    }
    attachments = {
        "load_table": table.to_bytes(),
        "read_file": export_text([pad, finished], **lists, settings=settings).encode(),
        **dict.fromkeys(
            ("statistics", "milestones", "earned_in", "boards", "roster", "merge_people", "games_of"), rows
        ),
        **dict.fromkeys(("recent_play", "rank_changes"), rows),
    }
    return requests, attachments


def export_text(games: Sequence[str], **others: object) -> str:
    """A whole file of some records, as a release without people wrote it, unless `others` has another version."""
    head = json.dumps({"format": archive.FORMAT, "version": 1, "exported": 1, **others}, ensure_ascii=False)
    return head[:-1] + ',"games":[\n' + ",\n".join(games) + "\n]}\n"


def _chain_samples(met: Json) -> dict[str, Json]:
    """Mei has played the day's dice, and has seen a friend's result."""
    game = new_game(PRESETS["chaser"], ["阿明"], seed=daily_seed(TODAY, "chaser"))
    for box in game.rules.index:
        game = score(roll(game), box)
    note = {"date": TODAY, "rules": "chaser", "id": "a", "started": 1, "total": game.totals[0], "person": MEI["id"]}
    replies = seen.entries(Chain(TODAY, "chaser", (DailyResult(game, 1),)), 1)
    results = {"noted": [note], "replies": replies, "people": PEOPLE, "person": MEI["id"], "rules": "chaser"}
    people = {"rows": [{"id": MEI["id"], "name": {"stamp": 1, "value": "Mei"}}], "owner": MEI["id"]}
    return {
        "chain": {**results, **people, "date": TODAY, "records": [Record(game, "a").to_json()], "addressLength": 60},
        "friends": {**results, "today": TODAY, "meetings": [met]},
    }


def _storage_samples(history: Json, lists: Json, settings: Json, over: Record, pad: str) -> dict[str, Json]:
    """Two devices have each corrected one entry of the score pad."""
    other = pad.replace("11234", "11235", 1)
    both = GAMES.merge(Record.from_json(pad), Record.from_json(other)).to_json()
    entry = {"seat": "1", "line": "turn", "number": 0}
    stored = {"games/pad": json.dumps({"record": pad}), "puzzles/p": json.dumps(lists["puzzles"][0])}
    rows = {"store": "games", "keys": ["pad"], "stored": stored}
    fields = {name: json.dumps(each) for name, each in json.loads(export_text([], **lists, settings=settings)).items()}
    named = {"chosen": True, "stamp": 1, "value": "Mei"}
    people = {"rows": [{"id": MEI["id"], "name": named}, {"id": "name:bo", "name": named | {"value": "Bo"}}]}
    someone = {**people, "owner": MEI["id"], "key": "name:bo"}
    binned = {"kind": "games", "key": "pad", "stamp": 9, "deleted": True, "text": pad, "since": 1}
    device = {"owner": MEI["id"], "settings": settings}
    outcome = {"kind": "games", "key": "pad", "was": "absent", "now": "used"}
    return {
        "merge": {"things": [{"kind": "games", "key": "pad", "text": other}], "stored": stored, "intent": "delete"},
        "stored_things": rows,
        "export_lines": rows,
        "bin": {"rows": [binned], "most": 5},
        "settle": {"record": both, "entry": entry, "moves": ["enter ones 11235"]},
        "read_file": {"place": None, "isLast": True, "file": {"owner": "name:a", "notedDays": []}},
        "open_import": {"fields": fields},
        "finish_import": {"outcomes": [outcome], "theirs": device, "ours": device, "defaults": settings, **WHO},
        "upgrade_rows": {"stored": stored, "players": [{**MEI, "key": "name:mei", "started": 1}], "settings": settings},
        "directory": someone,
        "introduce": {**someone, "players": [{"name": "Bo"}], "player": MEI["id"], "sends": True},
        "roster": {**someone, "history": history},
        "change_person": {**someone, "name": "阿波", "look": MEI},
        "merge_people": {**someone, "into": MEI["id"], "history": history},
        "separate_person": someone,
        "keep_namesakes_apart": someone,
        "games_of": {"history": history, "key": MEI["id"], "soloOnly": True},
        "give_games": {"records": [over.to_json()], "key": MEI["id"], "to": {"name": "Bo", "person": "name:bo"}, **WHO},
        "give_progress": {
            "noted": lists["dailies"],
            "puzzles": lists["puzzles"],
            "key": "seat:1",
            "to": "name:bo",
            **WHO,
        },
    }


def packed_history(
    summaries: Sequence[Json], noted: Sequence[object], directory: Json | None = None
) -> tuple[Json, bytes]:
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
        "players": list(people.values()),
        "people": directory or {},
        "mostBoxes": most_boxes,
        "noted": noted,
    }, numbers.tobytes()


def _live_samples(spec: object) -> dict[str, Json]:
    """The step has a guest's device hear of the start, and roll."""

    def ask(op: str, **request: object) -> Json:
        answer: Json = json.loads(api.handle(json.dumps({"op": op, "now": 1, **request})))["ok"]
        return answer

    def heard(step: Json) -> list[Json]:
        return [send | {"signature": SIGNATURE} for send in step["sends"]]

    host_up, guest_up = ({"broker": "b", "connection": digit * 32} for digit in "12")
    founding = {"key": key_at(5, 0), "rules": spec, "name": "Mei", "sender": SENDER}
    host = ask("live_new", **founding)
    opening = {"key": key_at(6, 0), "code": host["code"]}
    lobby = ask("live_step", table=host["table"], events=[host_up])
    join = {"op": "join", "name": "阿明"}
    guest = ask("live_step", table=ask("live_open", **opening)["table"], events=[guest_up, *heard(lobby)], action=join)
    up = {"op": "arrange", "change": "up", "seat": 1, "holder": guest["view"]["seats"][1]["holder"]}
    lobby = ask("live_step", table=host["table"], wire=lobby["wire"], events=heard(guest), action=up)
    start = ask("live_step", table=lobby["table"], wire=lobby["wire"], action={"op": "start"})
    roll = {"op": "roll", "held": [], "after": start["view"]["state"]}
    linking = {"code": host["code"], "table": start["table"], "signed": []}
    linking["signed"] = [each | {"signature": SIGNATURE} for each in ask("live_link", **linking)["toSign"]]
    return {
        "live_new": founding,
        "live_open": opening | {"code": ask("live_link", **linking)["code"], "table": guest["table"]},
        "live_link": linking,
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
        "sync_digests": {
            "things": [{"kind": "games", "key": "g", "text": "{}", "mark": {"stamp": 1, "deleted": True}}]
        },
        "sync_takes_seat": {"offered": {**opened, "key": "host", "keys": ["host"], "updated": 1}},
    }


def rehearse(table: Table) -> list[str]:
    """Whatever went wrong."""
    requests, attachments = samples(table)
    export = attachments["read_file"].decode()
    sound = [(op, request, attachments.get(op)) for op, request in requests.items()]
    sound += [("read_file", {"isLast": True}, export.encode(encoding)) for encoding in ENCODINGS]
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
