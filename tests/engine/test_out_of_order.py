"""The score pad: people join, leave, come back, are skipped or renamed, and play out of turn."""

import csv
import io
import json
import random
from dataclasses import replace

import pytest

from fivedice import (
    Entered,
    Joined,
    Left,
    Player,
    Record,
    Returned,
    Skipped,
    Written,
    apply,
    new_game,
    replay,
    rules_from,
    ruleset,
)
from fivedice.game import corrections, pad, seating
from fivedice.game.moves import turn_to
from fivedice.history import copies
from fivedice.links import Replay, decode, encode
from fivedice.strategy.chances.contest import score_to_beat
from support.games import FIXTURES, ask, ask_csv, lucky_dice, random_move, refused, rolled, statistics

CHASER = ruleset("chaser", groups="distinct")
SPEC = {"id": "chaser", "switches": {"groups": "distinct"}}
GENERALA = json.loads((FIXTURES / "sheets/generala.json").read_text())
ANY = [{"id": f"any{number}", "needs": {}, "pays": "all", "first_roll": 5} for number in range(16)]
SHEETS = [
    CHASER,
    rules_from(GENERALA),
    rules_from({"boxes": ANY[:1]}),
    rules_from({"boxes": ANY, "rolls": 4, "order": "down"}),
    rules_from(GENERALA | {"rolls": 1}),
]
FOUR_ROUNDS = rules_from({"boxes": ANY[:4]})


@pytest.fixture
def table():
    ask("load_table", (FIXTURES.parent / "solver/fixtures/chaser-distinct.table").read_bytes(), rules=SPEC)


def at_table(names="ABC", rules=FOUR_ROUNDS):
    return new_game(rules, list(names), real_dice=True)


def written(game, seat=None):
    seat = game.seat if seat is None else seat
    return apply(game, Written(seat, game.sheets[seat].open_boxes[0].id, 20))


def order_of_play(game, script: str) -> str:
    """In `script`, a dot is the next turn, a letter that seat's, "-" a skip and "+" a latecomer.

    Gives the rest of the game, with a space before each new round.
    """
    for sign in script:
        if sign in "-+":
            game = apply(game, Skipped(game.seat) if sign == "-" else Joined(len(game.players)))
        else:
            game = written(game, None if sign == "." else "ABCD".index(sign))
    rest, round_number = str(game.round), game.round
    while not game.over:
        rest += " " * (game.round != round_number) + "ABCD"[game.seat]
        round_number, game = game.round, written(game)
    return rest


@pytest.mark.parametrize(
    ("script", "rest"),
    [
        pytest.param("", "1ABC ABC ABC ABC", id="tidy"),
        pytest.param(".-", "1C ABBC ABC ABC", id="a skipped turn is made up next time round"),
        pytest.param(".-B", "1C ABC ABC ABC", id="or at once"),
        pytest.param("---", "1ABC ABC ABC ABC", id="skipping everyone begins no round"),
        pytest.param("C", "1AB ABC ABC ABC", id="an early turn is not played twice"),
        pytest.param("BB", "1AC AC ABC ABC", id="nor are two"),
        pytest.param("BBCC-", "3BC AAAABC", id="a skip passes the turn even to someone ahead"),
        pytest.param(".......+", "3BCDDD ABCD", id="a latecomer catches up at their seat"),
        pytest.param("......+....-", "4ABCDDD", id="and can put that off"),
        pytest.param("...........+", "4CDDDD", id="even in the last turn"),
        pytest.param(".........-", "4BCA", id="a skip in the last round"),
    ],
)
def test_who_is_next(script, rest):
    assert order_of_play(at_table(), script) == rest


def test_the_round_goes_back_when_the_only_one_who_had_reached_it_leaves():
    game = apply(written(written(written(at_table("AB"), 0), 0), 0), Skipped(1))
    assert (game.round, game.seat) == (4, 0)
    assert order_of_play(apply(game, Left(0)), "") == "1B B B B"


def test_someone_who_comes_back_catches_up_and_keeps_their_result():
    game = apply(written(written(written(apply(written(at_table()), Left(1))))), Returned(1))
    assert (game.cut_short, order_of_play(game, "")) == ([], "3ABBBC ABC")


def test_what_the_table_cannot_do():
    full = written(written(written(written(at_table("AB"), 0), 0), 0), 0)
    cases = [
        (at_table("ABCDEFGH"), Joined(8), "table_full"),
        (at_table(), Joined(1), "not_the_next_seat"),
        (at_table(), Skipped(1), "out_of_turn"),
        (at_table(), Written(3, "any0", 20), "out_of_turn"),
        (at_table(), Returned(1), "has_not_left"),
        (apply(at_table(), Left(1)), Written(1, "any0", 20), "not_playing"),
        (full, Written(0, "any0", 20), "no_turn_left"),
        (full, Skipped(1), "nobody_to_pass_to"),
        (apply(full, Left(1)), Joined(2), "game_over"),
    ]
    for game, event, code in cases:
        with refused(code):
            apply(game, event)
    with refused("game_too_long"):
        replay(at_table("AB"), (Skipped(number % 2) for number in range(2001)))


@pytest.mark.parametrize(
    ("op", "code"),
    [("turn_to", "out_of_turn"), *((op, "only_on_the_pad") for op in ("skip", "join", "come_back", "rename_seat"))],
)
def test_the_pages_dice_stay_strict(op, code):
    record = Record(apply(new_game(CHASER, list("ABC")), Left(2))).to_json()
    assert op not in ask("open", record=record)["view"]["actions"]
    with refused(code):
        ask(op, record=record, seat=1, player={"name": "D"})


def test_names_stay_distinct_and_a_latecomer_with_none_gets_a_free_number():
    game = apply(at_table(["Mei", "Bo"]), Left(1))
    for attempt in (lambda: pad.join(game, Player(" ＢＯ ")), lambda: pad.rename(game, 1, Player("mei"))):
        with refused("same_name"):
            attempt()
    with refused("empty_name"):
        pad.rename(game, 0, Player(" "))
    assert pad.rename(game, 0, Player("MEI")).players[0].name == "MEI"
    again = seating.rematch(apply(at_table(["", "", ""]), Left(1)))
    assert [player.identity(seat) for seat, player in enumerate(pad.join(again, Player("")).players)] == [
        f"seat:{number}" for number in (3, 1, 2)
    ]
    assert seating.rematch(pad.join(game, Player("Cy"))).players == (Player("Cy"), Player("Mei"))


def test_recorded_rolls_wait_for_their_player_unless_the_turn_is_skipped():
    game = rolled(turn_to(rolled(at_table(), "11111"), 2), "22222")
    assert (game.seat, game.due.seat, turn_to(game, 0).dice) == (2, 0, (1,) * 5)
    game = written(game, 1)
    assert (game.seat, game.dice, game.spelled) == (0, (1,) * 5, ("1 roll 11111", "3 roll 22222", "2 write any0 20"))
    game = apply(game, Skipped(0))
    assert (game.seat, game.dice, turn_to(game, 0).dice) == (2, (2,) * 5, None)


def after(saved, op, **request):
    """As after a reload: nothing comes from the engine's memory of this record."""
    return ask(op, record=saved["record"] + " ", trail=saved["trail"], **request)


def opened(game, **fields):
    return ask("open", record=Record(game, "g", **fields).to_json())


def test_a_look_at_another_sheet_or_a_new_name_leaves_the_record_at_version_1_and_its_dates_alone():
    start = opened(at_table(rules=CHASER), updated=5)
    turned = after(start, "turn_to", seat=2)
    assert (after(turned, "open")["view"]["seat"], turned["view"]["due"]) == (2, 0)
    assert turned["view"]["moves"] != start["view"]["moves"]
    assert after(turned, "turn_to", seat=0)["record"] == start["record"]
    record = json.loads(after(start, "rename_seat", seat=1, player={"name": "Bo"})["record"])
    assert (record["version"], record["updated"], record["renamed"], "changed" in record) == (1, 5, [0, 1000, 0], False)


def test_undoing_a_join_takes_the_seats_marks_away_and_redo_brings_them_back():
    saved = after(after(opened(at_table(), renamed=(7, 0, 0)), "join", player={"name": "Di"}), "mark_helped", seat=3)
    undone = after(saved, "undo")
    assert (json.loads(undone["record"])["renamed"], "helped" in json.loads(undone["record"])) == ([7, 0, 0], False)
    assert after(undone, "redo")["view"]["players"] == saved["view"]["players"]


def test_undo_gets_past_a_name_that_someone_else_has_taken_since():
    saved = after(after(opened(at_table()), "skip", seat=0), "rename_seat", seat=0, player={"name": "Al"})
    record = Record.from_json(saved["record"])
    record = record.amended(pad.rename(record.game, 1, Player("A")), 2000)
    view = after(after(saved | {"record": record.to_json()}, "undo"), "undo")["view"]
    assert ([player["name"] for player in view["players"]], view["seat"]) == (["Al", "A", "C"], 0)


def test_the_first_roll_mark_is_offered_paid_corrected_and_undone_in_one_step():
    assert [opened(at_table(rules=rules))["view"]["asksFirstRoll"] for rules in SHEETS] == [False] + [True] * 3 + [
        False
    ]
    start, dice = opened(at_table(rules=SHEETS[1])), [3, 3, 3, 3, 2]
    offers = [after(start, "preview", dice=dice, firstRoll=mark)["offers"] for mark in (False, True)]
    assert [each["four_of_a_kind"]["points"] for each in offers] == [40, 45]
    saved = after(start, "enter", box="four_of_a_kind", dice=dice, firstRoll=True)
    assert (saved["view"]["undoesCorrection"], json.loads(after(saved, "undo")["record"])["events"]) == (False, [])
    seen = []
    for box, faces, mark in [
        ("threes", dice, True),
        ("four_of_a_kind", dice, None),
        ("full_house", [3, 3, 3, 2, 2], True),
        ("full_house", [3, 3, 3, 2, 2], False),
        ("full_house", [3, 3, 3, 2, 2], True),
    ]:
        saved = after(saved, "enter", turn=0, box=box, dice=faces, firstRoll=mark)
        seen.append((saved["view"]["last"]["points"], saved["view"]["last"]["firstRoll"]))
    assert seen == [(12, True), (45, True), (35, True), (30, False), (35, True)]


def random_request(saved, chance: random.Random) -> dict:
    """Something that the view allows."""
    view = saved["view"]
    seats, name = range(len(view["players"])), f"N{chance.random()}"
    choices = {
        "turn_to": view["mayTurnTo"],
        "skip": [view["due"]],
        "join": seats,
        "leave": view["mayLeave"],
        "come_back": [seat for seat in seats if view["players"][seat]["left"]],
        "rename_seat": seats,
    }
    op = chance.choices([*choices, "play"], [6, 3, 1, 1, 1, 1, 24])[0]
    if op in view["actions"]:
        return {"op": op, "seat": chance.choice(choices[op]), "player": {"name": name}}
    dice = list(lucky_dice(chance))
    if view["rollsLeft"] and chance.random() < 0.3:
        return {"op": "enter_roll", "dice": dice, "held": []}
    if view["dice"]:
        return {"op": "score", "box": chance.choice(sorted(view["offers"]))}
    box, values = chance.choice(sorted(view["writable"].items()))
    if chance.random() < 0.3:
        return {"op": "enter", "box": box, "points": str(chance.choice(values["points"]))}
    return {"op": "enter", "box": box, "dice": dice, "firstRoll": chance.random() < 0.3}


def out_of_order_game(rules, luck: int) -> list[dict]:
    """What was saved after each step that undo can take back."""
    chance = random.Random(luck)
    saved = opened(apply(at_table("AB", rules), Skipped(0)))
    steps = [saved]
    while not saved["view"]["over"]:
        request = random_request(saved, chance)
        saved = ask(record=saved["record"], trail=saved["trail"], **request)
        if request["op"] != "turn_to":
            steps.append(saved)
    return steps


def game_of(saved):
    return Record.from_json(saved["record"]).game


def sheets_and_names(saved):
    return saved["view"]["players"], saved["view"]["due"], json.loads(saved["record"])["events"]


@pytest.mark.parametrize("luck", range(10))
@pytest.mark.slow
def test_random_out_of_order_games_survive_record_link_undo_redo_and_corrections(luck):
    steps = out_of_order_game(SHEETS[luck % len(SHEETS)], luck)
    game = game_of(steps[-1])
    for saved in steps[::13]:
        assert after(saved, "open")["view"] == saved["view"]
    linked = decode(encode(Replay(game))).game
    assert (linked, linked.events) == (replay(game.restarted(), game.events), game.events) == (game, game.events)
    assert int(encode(Replay(game))[0]) == 2
    assert [seat for seat, sheet in enumerate(game.sheets) if sheet.open_boxes] == sorted(game.dropped)

    saved, walked = steps[-1], steps[-15:]
    for op, states in (("undo", walked[-2::-1]), ("redo", walked[1:])):
        for expected in states:
            saved = after(saved, op)
            assert sheets_and_names(saved) == sheets_and_names(expected)

    for index, turn in list(enumerate(game.turns))[::9]:
        assert corrections.before_turn(game, index).sheet == turn.before
        mended = corrections.correct(game, index, Written(turn.seat, turn.ending.box, turn.points))
        assert (mended.players, mended.totals, mended.over) == (game.players, game.totals, True)
        assert [each.rolls for each in mended.turns] == [() if each is turn else each.rolls for each in game.turns]


@pytest.mark.parametrize("luck", range(2))
def test_the_review_statistics_and_csv_follow(table, luck):
    saved = out_of_order_game(CHASER, luck)[-1]
    game, found = game_of(saved), after(saved, "review", today="2026-12-26", analyses={})
    moves = found["review"]["moves"]
    assert list({move["turn"]: move["mover"]["seat"] for move in moves}.values()) == [turn.seat for turn in game.turns]
    rows = csv.DictReader(io.StringIO(ask_csv([found["summary"]])))
    assert [(row["player"], int(row["total"]), int(row["place"])) for row in rows] == [
        (player.name, *result) for player, *result in zip(game.players, game.totals, game.places, strict=True)
    ]
    assert {each["name"]: each["wins"] for each in statistics([found["summary"]])["players"]} == {
        player.name: game.places[seat] == 1 for seat, player in enumerate(game.players) if seat not in game.dropped
    }


def test_the_coach_knows_no_score_to_beat_while_a_latecomer_plays():
    game, chance = at_table("ABC", CHASER), random.Random(0)
    while len(game.turns) < 3 * len(CHASER.boxes) - 1:
        game = random_move(game, chance)
    game = pad.join(rolled(game, "12346"), Player("D"))
    assert score_to_beat(game.sheets, game.seat, game.dropped) is None
    game = apply(game, Left(3))
    assert score_to_beat(game.sheets, game.seat, game.dropped) == max(game.totals[:2])


def test_a_copy_with_a_latecomer_continues_one_without_and_takes_its_names():
    before = Record(written(at_table()), "g")
    ours = replace(before.amended(pad.rename(before.game, 1, Player("Bo")), 5), helped=frozenset([0]))
    theirs = replace(before, game=written(pad.join(before.game, Player("Di")), 3), helped=frozenset([3]))
    for pair in ((ours, theirs), (theirs, ours)):
        merged = copies.merge(*pair)
        record = Record.from_json(merged.to_json())
        assert [player.name for player in record.game.players] == ["A", "Bo", "C", "Di"]
        assert (record.helped, record.renamed) == ({0, 3}, (0, 5, 0, 0))


def test_a_correction_stays_with_its_player():
    with refused("out_of_turn"):
        corrections.correct(written(at_table()), 0, Entered(1, "any0", (1,) * 5))


def test_the_fixtures_keep_opening():
    for case in json.loads((FIXTURES / "out-of-order-2.json").read_text(encoding="utf-8")):
        game = Record.from_json(json.dumps(case["record"])).game
        assert decode(case["code"]).game == game
        assert (list(game.totals), list(game.places)) == (case["totals"], case["places"])
