"""The analyser's rivals and target: as they are typed, judged, and carried by a link."""

import json

import pytest

from fivedice import ruleset
from fivedice.links import decode
from fivedice.links.envelope import seal, unseal
from fivedice.views.rounding import read_alike
from solver.solved import table_of
from support.games import FIXTURES, ask, read_filled, refused

BGA, CLASSIC = ruleset("bga"), ruleset("yahtzee")
FIVE_ALIKE = CLASSIC.five_alike_box


def zeros_but(*open_boxes, **points):
    return {box: str(points.get(box, 0)) for box in BGA.index if box not in open_boxes}


def analyse(rules="bga", op="analyse", **form):
    ask("load_table", table_of(ruleset(rules)).to_bytes(), rules={"id": rules})
    return ask(op, **{"rules": {"id": rules}, "filled": {}, "dice": "66644", "rerolls": 1} | form)


@pytest.mark.parametrize(
    "need", ["29", " 29 ", "２９", "\u300029\u00a0", "+29", "＋２９分", "29 points", "029", "29\u200b"]
)
def test_the_points_needed_are_on_top_of_the_sheet_however_they_are_typed(need):
    best = analyse(filled=zeros_but("chance", sixes=18), need=need)["advice"]["moves"][0]
    assert (best["keep"], best["chance"]) == ([6, 6, 6], pytest.approx(3 / 36))


@pytest.mark.parametrize("need", ["0", "-3", "2 9", "2.5", "2,9", "many", "10000", "分"])
def test_a_need_that_is_no_number_of_points_is_named(need):
    with refused("bad_need", need):
        analyse(need=need)


def test_a_need_may_have_a_comma_for_its_thousands():
    for typed in ("1,029", "1.029 Punkte", "+1029点"):
        assert decode(analyse(need=typed)["code"]).contest.target == 1029


def test_an_answer_is_right_by_the_verdict_for_the_win():
    form = {"filled": zeros_but("chance"), "rivals": [{"filled": zeros_but(chance=28)}]}
    cases = [form | {"held": [0, 1, 2]}, form | {"box": "chance"}, {"filled": form["filled"], "box": "chance"}]
    owns = [analyse(op="explain_move", **case)["advice"]["own"] for case in cases]
    assert [own["judgement"] for own in owns] == ["right", "wrong", "right"]
    assert [own["says"] for own in owns] == ["isBestChance", "costsChance", "isBest"]


@pytest.mark.parametrize(
    ("chances", "exact", "alike"),
    [
        ((0.5, 0.5004), True, True),
        ((0.5, 0.5006), True, False),
        ((0.0001, 0.0009), True, True),
        ((0, 0.0001), True, False),
        ((0, 0.0001), False, True),
        ((0.9991, 0.9999), True, True),
        ((0.9999, 1), True, False),
    ],
)
def test_chances_read_alike_as_the_page_rounds_them(chances, exact, alike):
    assert read_alike(*chances, exact=exact) == alike


def form_view(**state):
    return ask("analyser_form", **{"rules": {"id": "bga"}, "filled": {}, "dice": "6", "rerolls": 1} | state)


def test_a_form_comes_back_from_its_address_as_it_was_typed():
    rivals = [{"filled": {}, "extra": ""}, {"filled": {"fours": "七"}, "extra": "1"}]
    view = form_view(filled={"ones": "x", "twos": ""}, rivals=rivals, need="29", against="rivals")
    typed = {"box.ones": "x", "rival2.box.fours": "七", "rival2.extra": "1"}
    assert view["query"] == typed | {"dice": "6", "rerolls": "1", "rivals": "2"}
    assert (view["form"]["need"], "need" in view["position"], view["slow"]) == ("29", False, True)
    again = form_view(query=view["query"], rerolls=0)
    assert again["form"] == view["form"] | {"filled": {"ones": "x"}, "need": ""}


def test_any_address_gives_a_form_within_the_rules():
    assert len(form_view(query={"rivals": "9"})["form"]["rivals"]) == 7
    odd = form_view(query={"rivals": "²", "rerolls": "7"})
    assert (odd["form"]["against"], odd["form"]["rerolls"], odd["slow"]) == ("points", 2, False)
    blank = form_view(query={"need": " "})
    assert (blank["form"]["against"], blank["position"], blank["query"]["need"]) == ("need", None, " ")


def test_rivals_may_be_rounds_apart():
    rivals = [{"filled": {}}, {"filled": zeros_but(chance=20, sixes=24)}, {"filled": zeros_but("ones", "chance")}]
    advice = analyse(filled={"ones": "3"}, rivals=rivals)["advice"]
    assert advice["forWin"]
    assert 0 < advice["moves"][0]["chance"] < 1


@pytest.mark.parametrize(
    ("rival", "cause"),
    [
        ({"filled": {"fours": "7"}}, "impossible_points"),
        ({"filled": {"fours": "x"}}, "not_points"),
        ({"filled": {"fours": "8"}, "extra": "100"}, "no_extra_yet"),
        ({"filled": {"fours": "8", FIVE_ALIKE: "50"}, "extra": "1"}, "impossible_extra"),
        ({"filled": {"fours": "8", FIVE_ALIKE: "50"}, "extra": "200"}, "impossible_extra"),
    ],
)
def test_an_impossible_sheet_is_refused_with_its_rival_and_the_cause(rival, cause):
    with refused("bad_rival", "rival 2") as caught:
        analyse("yahtzee", rivals=[{"filled": {}}, rival])
    assert (caught.value.params["number"], caught.value.params["cause"]["code"]) == (2, cause)


def test_there_are_up_to_seven_rivals_or_else_a_need():
    assert len(decode(analyse(rivals=[{"filled": {}}] * 7)["code"]).contest.rivals) == 7
    with refused("too_many_rivals"):
        analyse(rivals=[{"filled": {}}] * 8)
    with refused("bad_field", "need"):
        analyse(rivals=[{"filled": {}}], need="3")


def test_extra_bonuses_count_in_the_total():
    filled = {box: str(points) for box, points in read_filled(f"fours=20 {FIVE_ALIKE}=50").items()}
    plain, extra = (analyse("yahtzee", filled=filled, extra=text)["advice"]["moves"][0] for text in ("", "１００"))
    assert extra["expected"] == pytest.approx(plain["expected"] + 100)
    with refused("impossible_extra"):
        analyse("chaser", extra="100")


def test_links_to_positions_keep_opening_and_only_a_contest_or_an_extra_bonus_needs_version_3():
    cases = json.loads((FIXTURES / "positions-3.json").read_text(encoding="utf-8"))
    assert [case["code"][0] for case in cases] == ["1", "3", "3", "3"]
    for case in cases:
        assert ask("read_link", text=case["code"]) == {"kind": "analysis", **case}
        assert analyse(**case["form"] | {"rules": case["form"]["rules"]["id"]})["code"] == case["code"]


def test_a_link_with_more_in_it_than_a_contest_is_refused():
    with refused("link_altered"):
        decode(seal(unseal(analyse(need="29")["code"]) + 10**80, 3))


def test_a_hold_leaves_its_dice_and_one_reroll_fewer():
    played = analyse(op="play_move", keep=[6, 6, 6], need="90")
    assert (played["next"], played["query"]) == ("reroll", {"dice": "666", "rerolls": "0", "need": "90"})
    assert ask("roll_rest", text="六 6６").startswith("666")
    for wrong in ({"keep": [5]}, {"keep": [6], "rerolls": 0}):
        with refused("bad_field"):
            analyse(op="play_move", **wrong)


LAST = zeros_but("chance")
FINISHED = {"filled": zeros_but(chance=26)}


@pytest.mark.parametrize(
    ("form", "follows", "query"),
    [
        ({}, "turn", {"box.chance": "26", "dice": "", "rerolls": "2"}),
        ({"need": "30", "headStart": "10"}, "turn", {"need": "4", "headStart": "10"}),
        ({"need": "26"}, "reached", {"need": None}),
        ({"filled": LAST, "need": "27"}, "missed", {"need": "1"}),
        ({"filled": LAST}, "finished", {}),
        ({"rivals": [FINISHED]}, "turn", {"box.chance": "26", "rival1.box.ones": "0"}),
        (
            {"rivals": [{"filled": {"ones": "3"}}, {"filled": {}, "headStart": "5"}]},
            "rival",
            {"headStart": "5", "box.chance": None, "rival1.box.chance": "26", "rival2.box.ones": "3"},
        ),
        ({"filled": LAST, "rivals": [FINISHED]}, "tied", {}),
        ({"filled": LAST, "rivals": [FINISHED], "dice": "66645"}, "won", {}),
        ({"filled": LAST, "rivals": [FINISHED], "dice": "66643"}, "lost", {}),
    ],
)
def test_a_box_leads_to_whoever_is_next(form, follows, query):
    played = analyse(op="play_move", box="chance", **form)
    assert (played["next"], played["rival"]) == (follows, follows == "rival")
    assert {key: played["query"].get(key) for key in query} == query


def test_a_hold_that_a_text_leaves_open_is_the_best_that_fits_and_is_listed():
    lines = ["66612 66623 6", "12346 12345 ss", "11223 44556 c"]
    request = {"text": "\n".join(lines), "me": {}, "boxNames": {}, "rulesNames": {}}
    view = analyse(op="read_game_text", **request)
    assert view["guessed"] == [{"number": 1, "text": "66612 666 23 6"}, {"number": 2, "text": "12346 234 15 ss"}]
    assert view["seats"][0]["unranked"] == "holdsGuessed"
    stated = analyse(op="read_game_text", **request | {"text": view["stated"]})
    assert (stated["guessed"], stated["seats"][0]["unranked"]) == ([], None)
