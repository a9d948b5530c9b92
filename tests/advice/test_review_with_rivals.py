"""The review of a game with rivals: its verdicts, its chances of winning, and its analysis a turn at a time."""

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
from fivedice.views.rounding import chance_gap, shown_shares
from solver.solved import table_of
from support.games import ask, ask_review, played, refused, with_turns
from support.short_games import SHORT, eventful, gambling, giving_up, needing_29

TODAY = "2026-12-30"
TABLE = Table.from_bytes(SHORT, table_of(SHORT).to_bytes())


@pytest.fixture(autouse=True)
def loaded():
    ask("load_table", table_of(SHORT).to_bytes(), rules=rules_data(SHORT))


def asked(op, game, **request):
    request |= {"record": Record(game, "g").to_json(), "today": None if request.get("summaryOnly") else TODAY}
    return ask_review(**request) if op == "review" else ask(op, **request)


def reviewed(game, **request):
    return asked("review", game, **request)["review"]


def analysed(game, **options):
    """The review itself, of which the reply has only what is drawn."""
    return review(TABLE, game, **options)


def explained(decision):
    return ask("explain_move", rules=rules_data(SHORT), **decision["question"])


def exactly(*terms) -> Decimal:
    return sum(Decimal(str(term)) for term in terms)


def terms(player) -> dict:
    return {term["name"]: term["points"] for term in player["terms"]}


def sums(chart, label: str) -> list[list[float]]:
    return [row["figures"] for row in chart["sums"] if row["label"] == label]


def test_scoring_at_once_is_a_mistake_when_only_a_reroll_can_win():
    found = reviewed(giving_up())
    coach = asked("coach", needing_29(), aim="win", box="chance")
    last = found["moves"][-1]
    assert (last["verdict"], last["badges"], last["slow"], coach["warns"]) == ("mistake", ["chanceCost"], False, True)
    worse, better = last["choices"]
    assert better["move"]["keep"] == coach["moves"][0]["keep"] == [6, 6, 6]
    # Of 36 rolls, three win and three tie.
    assert (worse["chance"], better["chance"], last["shownChanceLost"]) == pytest.approx((0, 4.5 / 36, 0.125))
    assert explained(last)["advice"] == coach
    listed = [found["moves"][index] for index in found["players"][1]["mistakes"]]
    assert last in listed
    assert listed == sorted(listed, key=lambda each: (-each["shownChanceLost"], -each["shownCost"]))


def test_a_player_who_aims_for_points_is_not_blamed_for_taking_them():
    last = reviewed(giving_up(), aim="points")["moves"][-1]
    assert (last["verdict"], last["badges"], len(last["choices"])) == ("best", ["bestMove"], 1)


@pytest.mark.parametrize("aim", ["win", "points"])
def test_a_move_that_was_right_for_the_win_is_no_mistake_anywhere(aim):
    found, plain = reviewed(gambling(), aim=aim), reviewed(giving_up(), aim=aim)["players"][1]
    gamble, bo = found["moves"][-2], found["players"][1]
    assert (gamble["verdict"], gamble["shownCost"]) == ("forTheWin", 1)
    assert (gamble["choices"][1]["label"], gamble["choices"][1]["move"]["box"]) == ("mostPoints", "chance")
    assert list(map(bool, explained(gamble)["reasons"])) == [aim == "win", aim == "points"]
    assert gamble not in [found["moves"][index] for index in bo["mistakes"]]
    assert (bo["accuracy"], terms(bo)["mistakes"]) == (plain["accuracy"], terms(plain)["mistakes"])
    assert (terms(bo)["spent"], exactly(*terms(bo).values())) == (terms(plain).get("spent", 0) - 1, bo["total"])


@pytest.mark.parametrize("aim", ["win", "points"])
@pytest.mark.parametrize("luck", range(8))
@pytest.mark.slow
def test_the_coach_and_the_review_agree_on_every_decision(luck, aim):
    game = eventful(luck)
    shown = [move for move in reviewed(game, aim=aim)["moves"] if move["kind"] == "decision"]
    decisions = analysed(game, for_points=aim == "points").decisions
    played_moves = [move for turn in turn_analysis.played_turns(game) for move in turn.moves]
    for view, decision, (then, position, held, _) in zip(shown, decisions, played_moves, strict=True):
        # A record can't say whose sheet is at hand until it has a roll.
        if Record.from_json(Record(then).to_json()).game.seat != then.seat:
            continue
        request = {"dice": position.dice, "rerolls": position.rerolls, "box": decision.made.box, "held": held}
        coach = asked("coach", then, aim=aim, **request)
        own, best = coach["own"], coach["moves"][0]
        assert decision.best.choice == (best["box"] or tuple(best["keep"]))
        assert decision.chance_lost == pytest.approx(own["bestChance"] - own["chance"], abs=1e-12)
        assert view["shownCost"] == own["shownCost"]
        is_excused = aim == "points" and view["verdict"] == "forTheWin"
        assert (view["verdict"] == "mistake") == (own["judgement"] != "right" and not is_excused)
        if view["verdict"] == "forTheWin":
            assert asked("coach", then, aim="win", **request)["own"]["judgement"] == "right"
        if decision.chance_lost:
            made, better = (choice["chance"] for choice in view["choices"])
            assert (made, better) == pytest.approx((own["chance"], own["bestChance"]))
            assert view["shownChanceLost"] == pytest.approx(chance_gap(made, better))
        if view["verdict"] == "mistake":
            assert explained(view)["advice"] == coach
        elif aim == "win":
            assert not coach["warns"]


@pytest.mark.parametrize("luck", [0, 2, 4])
def test_the_chart_has_what_the_meter_showed_at_every_roll(luck):
    game = played(SHORT, [*"ABC"][: 2 + luck % 4 // 2], luck)
    chart = reviewed(game)["winChart"]
    moments = list(zip(*chart["chances"], strict=True))
    charted = iter(moments)
    for count in range(len(game.events) + 1):
        meter = standing(TABLE, replay(game.restarted(), game.events[:count]))
        # It takes from `charted`, so the order is checked too.
        assert pytest.approx(meter.chances) in charted
    assert chart["x"] == sorted(chart["x"])
    assert [(each["round"], each["chances"]) for each in chart["rounds"]] == [
        (number, shown_shares(moments[chart["x"].index(number)])) for number in range(4)
    ]
    assert 0 < chart["estimatedUntil"] <= 3


@pytest.mark.parametrize("luck", range(24))
@pytest.mark.slow
def test_start_luck_and_decisions_add_up_to_the_result_whoever_comes_and_goes(luck):
    game = eventful(luck)
    found = reviewed(game)
    chart = found["winChart"]
    if len(game.players) == 1:
        assert chart is None
        return
    assert not any(found["moves"][at]["mover"]["standIn"] for each in found["players"] for at in each["mistakes"])
    assert list(map(sum, zip(*chart["chances"], strict=True))) == pytest.approx([1] * len(chart["x"]))
    for row in chart["sums"]:
        assert row["kind"] == "part" or exactly(*row["figures"]) == (0 if row["kind"] == "change" else 100)
    decisions = analysed(game).decisions
    for seat in range(len(game.players)):
        start, rolls, *rest, result = (row["figures"][seat] for row in chart["sums"])
        own_rolls, rivals_rolls, choices, own_choices, rivals_choices, *roster = rest
        share = Decimal(100 * (game.places[seat] == 1)) / game.places.count(1)
        assert exactly(start, rolls, choices, *roster) == exactly(result)
        assert abs(exactly(result) - share) < Decimal("0.1")
        assert exactly(own_rolls, rivals_rolls) == exactly(rolls)
        assert exactly(own_choices, rivals_choices) == exactly(choices)
        lost = sum(decision.chance_lost for decision in decisions if decision.seat == seat)
        assert own_choices == pytest.approx(-100 * lost, abs=0.051)
        assert not roster or any(isinstance(event, Change) for event in game.events)


def test_a_shared_first_place_is_split_but_is_a_win_in_the_summary():
    turns = ("66612 sixes", "12346 small_straight", "66655 chance")
    found = asked("review", with_turns(new_game(SHORT, [*"ABC"]), *(turn for turn in turns for _ in "ABC")))
    assert [line[-1] for line in found["review"]["winChart"]["chances"]] == pytest.approx([1 / 3] * 3)
    assert [player["place"] for player in found["summary"]["players"]] == [1, 1, 1]


def test_a_latecomer_starts_with_no_chance_and_a_leaver_ends_with_none():
    game = apply(with_turns(new_game(SHORT, [*"AB"], real_dice=True), "66612 sixes", "66612 sixes"), Joined(2))
    game = replay(game, [Written(2, "sixes", 18), Left(1)])
    game = replay(game, [Written(seat, *entry) for entry in (("chance", 20), ("small_straight", 0)) for seat in (0, 2)])
    chart = reviewed(game)["winChart"]
    [start], [roster], [result] = (sums(chart, label) for label in ("start", "roster", "result"))
    assert (start[2], result[2], result[1]) == (0, 50, 0)
    assert roster[1] < 0 < roster[2]


def test_the_turning_points_are_the_largest_swings_and_name_their_moves():
    found = reviewed(gambling())
    points = found["winChart"]["turningPoints"]
    last = points[-1]
    assert (last["says"], last["round"], last["roll"], last["exact"]) == ("rolled", 3, 3, True)
    assert (last["move"], last["dice"]) == (len(found["moves"]) - 1, found["moves"][-1]["position"]["dice"])
    assert (last["before"], last["after"]) == pytest.approx((4.5 / 36, 1))
    turns = [found["moves"][point["move"]]["turn"] for point in points]
    assert (len(turns), turns) == (3, sorted(set(turns)))


def test_a_champion_makes_no_mistakes_and_gives_up_no_chance():
    spent = 0
    for seed in "abcdef":
        game = new_game(SHORT, ["A", Player(computer="champion")], seed=seed, own_dice=True)
        found = reviewed(play_out(TABLE, game, "champion"))
        assert [(player["mistakes"], player["accuracy"]) for player in found["players"]] == [([], 100)] * 2
        assert sums(found["winChart"], "decisions") == [[0, 0]]
        spent += sum(terms(player).get("spent", 0) for player in found["players"])
    assert spent


def test_a_puzzle_is_made_only_where_its_answer_was_right_for_the_win_too():
    passed_over = 0
    for luck in range(12):
        found = review(TABLE, played(SHORT, [*"AB"], luck))
        for seat in (0, 1):
            decisions = {each.position: each for each in found.decisions if each.seat == seat}
            passed_over += sum(each.cost >= 200 and not each.points_suit_win for each in decisions.values())
            for puzzle in from_mistakes(TABLE, found, seat, TODAY):
                decision = decisions[puzzle.position]
                advice = Advice(TABLE, puzzle.position, contest=decision.contest)
                assert advice.is_mistake(decision.made)
                assert not advice.is_mistake(rank(TABLE, read_puzzle(Fields(puzzle.to_data())).position)[0])
    assert passed_over


@pytest.mark.parametrize("options", [{"players": ["A"]}, {"players": ["A", Player(computer="good")], "seed": "s"}])
def test_solo_games_and_shared_dice_have_nothing_to_analyse(options):
    game = played(SHORT, **options)
    found = asked("review", game, analyses={})
    assert (asked("analyses_key", game), found["awaited"], found["review"]["winChart"]) == (None, [], None)
    assert found == asked("review", game)
    with refused("bad_field"):
        asked("analyse_turn", game, turn=0)


@pytest.mark.parametrize("luck", [0, 3, 5])
def test_analysing_a_turn_at_a_time_comes_to_the_same_and_blames_nobody_meanwhile(luck):
    game = eventful(luck)
    whole, first = asked("review", game), asked("review", game, analyses={})
    waiting = [player for player in first["review"]["players"] if player["awaited"]]
    assert not any(each["mistakes"] or terms(each).get("mistakes") for each in waiting)
    assert {each["accuracy"] for each in waiting if "unsettled" in terms(each)} == {None}
    assert {move.get("verdict") for move in first["review"]["moves"]} - {None} == {"waiting"}
    assert (first["summary"]["reviewed"], first["review"]["winChart"]) == (False, None)
    analyses = {turn: asked("analyse_turn", game, turn=turn) for turn in first["awaited"]}
    enough = asked("review", game, analyses=analyses)
    assert enough | {"review": None} == whole | {"review": None}
    analyses |= {turn: asked("analyse_turn", game, turn=turn) for turn in enough["review"]["unanalysed"]}
    assert asked("review", game, analyses=analyses) == whole
    assert asked("review", game, summaryOnly=True)["summary"] == whole["summary"]


def test_an_accuracy_waits_only_for_the_turns_that_gave_up_points():
    perfect = play_out(TABLE, new_game(SHORT, ["A", Player(computer="perfect")], seed="s", own_dice=True), "perfect")
    assert asked("review", perfect, summaryOnly=True, analyses={})["summary"]["reviewed"]
    assert 5 in asked("review", gambling(), summaryOnly=True, analyses={})["awaited"]


@pytest.mark.parametrize(
    ("part", "damaged"), [('"chances": [', '"chances": [7, '), ('"moves": [', '"moves": [], "x": ['), ("true", "1")]
)
def test_a_damaged_turn_is_asked_for_again(part, damaged):
    game = gambling()
    analyses = {turn: asked("analyse_turn", game, turn=turn) for turn in range(6)}
    analyses[5] = json.loads(json.dumps(analyses[5]).replace(part, damaged))
    found = asked("review", game, analyses=analyses)
    assert found["damaged"] == found["review"]["unanalysed"] == [5]


def test_analysed_turns_outlast_a_new_name_but_not_a_correction():
    game = gambling(real_dice=True)
    renamed = replace(game, players=(Player("Al"), Player("Bo")))
    corrected = correct(game, 0, Written(0, "sixes", 12))
    assert asked("analyses_key", game) == asked("analyses_key", renamed) != asked("analyses_key", corrected)


def test_a_turn_that_was_interrupted_on_the_pad_is_judged_against_the_sheets_of_each_moment():
    events = ["1 roll 66612", "1 roll 66613 hold 123", "2 write chance 30", "1 score sixes"]
    turn = turn_analysis.played_turns(replay(new_game(SHORT, [*"AB"], real_dice=True), map(read_event, events)))[1]
    assert [move.game.totals for move in turn.moves] == [(0, 0), (0, 30)]
