"""The review of a game with rivals: its verdicts, its chances of winning, and its weighing a turn at a time."""

import json
from dataclasses import replace
from decimal import Decimal

import pytest

from fivedice import Record, Written, apply, new_game, replay
from fivedice.fields import Fields
from fivedice.game.corrections import correct
from fivedice.game.events import Change, Joined, Left, read_event
from fivedice.game.players import Player
from fivedice.rules.spec import rules_data
from fivedice.strategy import turn_analysis
from fivedice.strategy.advisor import rank
from fivedice.strategy.bots import play_out
from fivedice.strategy.chances.standing import standing
from fivedice.strategy.coach import Advice
from fivedice.strategy.puzzles import from_mistakes, read_puzzle
from fivedice.strategy.review import review
from fivedice.table import Table
from solver.solved import table_of
from support.games import ask, ask_review, played, refused, with_turns
from support.short_games import SHORT, eventful, gambling, giving_up, needing_29

TODAY = "2026-12-30"
TABLE = Table.from_bytes(SHORT, table_of(SHORT).to_bytes())


@pytest.fixture(autouse=True)
def loaded():
    ask("load_table", table_of(SHORT).to_bytes(), rules=rules_data(SHORT))


def asked(op, game, **request):
    request |= {"record": Record(game, "g").to_json(), "today": TODAY}
    return ask_review(**request) if op == "review" else ask(op, **request)


def reviewed(game, **request):
    return asked("review", game, **request)["review"]


def as_chosen(move) -> dict:
    return {"box": move["box"]} if move["box"] else {"held": move["held"]}


def analysed(decision, rules=SHORT):
    """As the page asks for a move's reasons."""

    def typed(sheet):
        return {"filled": {box: str(each) for box, each in sheet["filled"].items()}, "extra": str(sheet["extra"] or "")}

    sheet, dice, rerolls = (decision["position"][name] for name in ("sheet", "dice", "rerolls"))
    form = {"rivals": list(map(typed, decision["rivals"])), "dice": "".join(map(str, dice)), "rerolls": rerolls}
    form |= typed(sheet) | as_chosen(decision["made"])
    return ask("analyse", rules=rules_data(rules), brief=True, **form)["advice"]


def exactly(*terms) -> Decimal:
    return sum(Decimal(str(term)) for term in terms)


def test_scoring_at_once_is_a_mistake_when_only_a_reroll_can_win():
    found = reviewed(giving_up())
    coach = asked("coach", needing_29(), aim="win", box="chance")
    last = found["decisions"][-1]
    assert (last["mistake"], last["shownCost"], coach["warns"]) == (True, 0, True)
    assert last["best"]["keep"] == coach["moves"][0]["keep"] == [6, 6, 6]
    # Of 36 rolls, three win and three tie.
    assert last["chanceLost"] == coach["own"]["chanceLost"] == pytest.approx(4.5 / 36)
    assert analysed(last)["own"] == coach["own"]
    listed = [found["decisions"][index] for index in found["players"][1]["everyMistake"]]
    assert last in listed
    assert listed == sorted(listed, key=lambda each: (-each["chanceLost"], -each["shownCost"]))


def test_a_player_who_aims_for_points_is_not_blamed_for_taking_them():
    last = reviewed(giving_up(), aim="points")["decisions"][-1]
    assert (last["mistake"], last["best"]["box"], last["chanceLost"], last["rivals"]) == (False, "chance", 0, [])


@pytest.mark.parametrize("aim", ["win", "points"])
def test_a_move_that_was_right_for_the_win_is_no_mistake_anywhere(aim):
    found, plain = reviewed(gambling(), aim=aim), reviewed(giving_up(), aim=aim)["players"][1]
    gamble, bo = found["decisions"][-2], found["players"][1]
    assert (gamble["forTheWin"], gamble["mistake"], gamble["shownCost"]) == (True, False, 1)
    assert gamble["mostPoints"]["box"] == "chance"
    assert gamble not in [found["decisions"][index] for index in bo["everyMistake"]]
    assert (bo["accuracy"], bo["shown"]["mistakes"]) == (plain["accuracy"], plain["shown"]["mistakes"])
    par, luck, mistakes, spent = bo["shown"].values()
    assert (spent, exactly(par, luck, -mistakes, -spent)) == (plain["shown"]["forTheWin"] + 1, bo["total"])


@pytest.mark.parametrize("aim", ["win", "points"])
@pytest.mark.parametrize("luck", range(8))
@pytest.mark.slow
def test_the_coach_and_the_review_agree_on_every_decision(luck, aim):
    game = eventful(luck)
    decisions = reviewed(game, aim=aim)["decisions"]
    occasions = [occasion for course in turn_analysis.played_turns(game) for occasion in course.moves]
    for decision, (then, position, _, _) in zip(decisions, occasions, strict=True):
        # A record can't say whose sheet is at hand until it has a roll.
        if Record.from_json(Record(then).to_json()).game.seat != then.seat:
            continue
        request = {"dice": position.dice, "rerolls": position.rerolls, **as_chosen(decision["made"])}
        coach = asked("coach", then, aim=aim, **request)
        own, best = coach["own"], coach["moves"][0]
        assert (decision["best"]["box"], decision["best"]["keep"]) == (best["box"], best["keep"])
        assert (decision["chanceLost"], decision["shownCost"]) == (own["chanceLost"], own["shownCost"])
        assert decision["mistake"] == (own["mistake"] and not (aim == "points" and decision["forTheWin"]))
        if decision["forTheWin"]:
            assert asked("coach", then, aim="win", **request)["right"]
        if own["chanceLost"]:
            assert decision["chance"]["made"] == pytest.approx(own["chance"])
        if decision["mistake"]:
            again = analysed(decision)
            assert again == {name: coach[name] for name in again}
        elif aim == "win":
            assert coach["right"]
            assert not coach["warns"]


@pytest.mark.parametrize("luck", [0, 2, 4])
def test_the_chart_has_what_the_meter_showed_at_every_roll(luck):
    game = played(SHORT, [*"ABC"][: 2 + luck % 4 // 2], luck)
    fortunes = reviewed(game)["fortunes"]
    charted = iter(zip(*fortunes["chances"], strict=True))
    for count in range(len(game.events) + 1):
        meter = standing(TABLE, replay(game.restarted(), game.events[:count]))
        # It takes from `charted`, so the order is checked too.
        assert pytest.approx(meter.chances) in charted
    assert fortunes["x"] == sorted(fortunes["x"])
    assert [fortunes["x"][each["at"]] for each in fortunes["rounds"]] == [0, 1, 2, 3]
    assert 0 < fortunes["exactFrom"] < len(fortunes["x"])


@pytest.mark.parametrize("luck", range(24))
def test_start_luck_and_decisions_add_up_to_the_result_whoever_comes_and_goes(luck):
    game = eventful(luck)
    found = reviewed(game)
    if len(game.players) == 1:
        assert found["fortunes"] is None
        return
    assert not any(found["decisions"][at]["byStandIn"] for each in found["players"] for at in each["everyMistake"])
    fortunes = found["fortunes"]
    assert list(map(sum, zip(*fortunes["chances"], strict=True))) == pytest.approx([1] * len(fortunes["x"]))
    for seat, account in enumerate(fortunes["accounts"]):
        start, rolls, choices, company, result = account.values()
        share = Decimal(100 * (game.places[seat] == 1)) / game.places.count(1)
        assert exactly(start, rolls["all"], choices["all"], company) == exactly(result) == round(share, 1)
        assert all(exactly(term["own"], term["rivals"]) == exactly(term["all"]) for term in (rolls, choices))
        lost = sum(decision["chanceLost"] for decision in found["decisions"] if decision["seat"] == seat)
        assert choices["own"] == pytest.approx(-100 * lost, abs=0.051)
        assert not company or any(isinstance(event, Change) for event in game.events)


def test_a_shared_first_place_is_split_but_is_a_win_in_the_summary():
    turns = ("66612 sixes", "12346 small_straight", "66655 chance")
    found = asked("review", with_turns(new_game(SHORT, [*"ABC"]), *(turn for turn in turns for _ in "ABC")))
    assert [line[-1] for line in found["review"]["fortunes"]["chances"]] == pytest.approx([1 / 3] * 3)
    assert [player["place"] for player in found["summary"]["players"]] == [1, 1, 1]


def test_a_latecomer_starts_with_no_chance_and_a_leaver_ends_with_none():
    game = apply(with_turns(new_game(SHORT, [*"AB"], real_dice=True), "66612 sixes", "66612 sixes"), Joined(2))
    game = replay(game, [Written(2, "sixes", 18), Left(1)])
    game = replay(game, [Written(seat, *entry) for entry in (("chance", 20), ("small_straight", 0)) for seat in (0, 2)])
    _, leaver, latecomer = reviewed(game)["fortunes"]["accounts"]
    assert (latecomer["start"], latecomer["result"], leaver["result"]) == (0, 50, 0)
    assert leaver["company"] < 0 < latecomer["company"]


def test_the_turning_points_are_the_largest_swings_and_name_their_moves():
    found = reviewed(gambling())
    points = found["fortunes"]["turningPoints"]
    last = points[-1]
    assert (last["cause"], last["seat"], last["round"], last["move"], last["exact"]) == ("roll", 1, 3, 2, True)
    assert (last["before"], last["after"]) == pytest.approx((4.5 / 36, 1))
    assert [point["turn"] for point in points] == sorted({point["turn"] for point in points})
    assert len(points) == 3


def test_a_champion_makes_no_mistakes_and_gives_up_no_chance():
    spent = 0
    for seed in "abcdef":
        game = new_game(SHORT, ["A", Player(computer="champion")], seed=seed, own_dice=True)
        found = reviewed(play_out(TABLE, game, "champion"))
        assert [(player["everyMistake"], player["accuracy"]) for player in found["players"]] == [([], 100)] * 2
        assert {each["decisions"]["all"] for each in found["fortunes"]["accounts"]} == {0}
        spent += sum(player["shown"]["forTheWin"] for player in found["players"])
    assert spent


def test_a_puzzle_is_made_only_where_its_answer_was_right_for_the_win_too():
    passed_over = 0
    for luck in range(12):
        findings = review(TABLE, played(SHORT, [*"AB"], luck))
        for seat in (0, 1):
            decisions = {each.position: each for each in findings.decisions if each.seat == seat}
            passed_over += sum(each.cost >= 200 and not each.points_suit_win for each in decisions.values())
            for puzzle in from_mistakes(findings, seat, TODAY):
                decision = decisions[puzzle.position]
                advice = Advice(TABLE, puzzle.position, contest=decision.contest)
                assert advice.is_mistake(decision.made)
                assert not advice.is_mistake(rank(TABLE, read_puzzle(Fields(puzzle.to_data())).position)[0])
    assert passed_over


@pytest.mark.parametrize("options", [{"players": ["A"]}, {"players": ["A", Player(computer="good")], "seed": "s"}])
def test_solo_games_and_shared_dice_have_nothing_to_weigh(options):
    game = played(SHORT, **options)
    found = asked("review", game, weighed={})
    assert (asked("weighing_key", game), found["awaited"], found["review"]["fortunes"]) == (None, [], None)
    assert found == asked("review", game)
    with refused("bad_field"):
        asked("weigh_turn", game, turn=0)


@pytest.mark.parametrize("luck", [0, 3, 5])
def test_weighing_a_turn_at_a_time_comes_to_the_same_and_blames_nobody_meanwhile(luck):
    game = eventful(luck)
    whole, first = asked("review", game), asked("review", game, weighed={})
    assert not any(each["mistake"] for each in first["review"]["decisions"] if each["waiting"])
    assert (first["summary"]["reviewed"], first["review"]["fortunes"]) == (False, None)
    weighed = {turn: asked("weigh_turn", game, turn=turn) for turn in first["awaited"]}
    enough = asked("review", game, weighed=weighed)
    assert enough | {"review": None} == whole | {"review": None}
    weighed |= {each["turn"]: asked("weigh_turn", game, turn=each["turn"]) for each in enough["review"]["unweighed"]}
    assert asked("review", game, weighed=weighed) == whole
    assert asked("review", game, summaryOnly=True)["summary"] == whole["summary"]


def test_an_accuracy_waits_only_for_the_turns_that_gave_up_points():
    perfect = play_out(TABLE, new_game(SHORT, ["A", Player(computer="perfect")], seed="s", own_dice=True), "perfect")
    assert asked("review", perfect, summaryOnly=True, weighed={})["summary"]["reviewed"]
    assert 5 in asked("review", gambling(), summaryOnly=True, weighed={})["awaited"]


@pytest.mark.parametrize(
    ("part", "damaged"), [('"chances": [', '"chances": [7, '), ('"moves": [', '"moves": [], "x": ['), ("true", "1")]
)
def test_a_damaged_turn_is_asked_for_again(part, damaged):
    game = gambling()
    weighed = {turn: asked("weigh_turn", game, turn=turn) for turn in range(6)}
    weighed[5] = json.loads(json.dumps(weighed[5]).replace(part, damaged))
    assert reviewed(game, weighed=weighed)["unweighed"] == [{"turn": 5, "seat": 1}]


def test_weighed_turns_outlast_a_new_name_but_not_a_correction():
    game = gambling(real_dice=True)
    renamed = replace(game, players=(Player("Al"), Player("Bo")))
    corrected = correct(game, 0, Written(0, "sixes", 12))
    assert asked("weighing_key", game) == asked("weighing_key", renamed) != asked("weighing_key", corrected)


def test_a_turn_that_was_interrupted_on_the_pad_is_judged_against_the_sheets_of_each_moment():
    events = ["1 roll 66612", "1 roll 66613 hold 123", "2 write chance 30", "1 score sixes"]
    course = turn_analysis.played_turns(replay(new_game(SHORT, [*"AB"], real_dice=True), map(read_event, events)))[1]
    assert [occasion.game.totals for occasion in course.moves] == [(0, 0), (0, 30)]
