"""From a review to a person's leaks, their drills, and perfect play's box averages."""

import pytest

from fivedice import PRESETS, Record, diagnose, rules_from
from fivedice.fields import Fields
from fivedice.history.leaks import RecentLeaks
from fivedice.history.practice import Practice
from fivedice.history.rank import COMPUTERS
from fivedice.storage.kinds import GAMES
from fivedice.strategy.advisor import leftmost, rank
from fivedice.strategy.box_means import box_means
from fivedice.strategy.findings import Findings, Lost, read_findings
from fivedice.strategy.puzzles import read_puzzle
from solver.solved import table_of
from support.bots import played_by
from support.erring import played_with_error
from support.games import ask, ask_history, ask_review, played

CHASER = PRESETS["chaser"]
TODAY, TOMORROW = "2027-01-01", "2027-01-02"


def reviewed(games) -> tuple[dict, list, list]:
    """The records by id, the summaries and the puzzles, as the page would have stored them."""
    ask("load_table", table_of(CHASER).to_bytes(), rules={"id": "chaser"})
    records = {f"g{time}": Record(game, f"g{time}", time, time).to_json() for time, game in enumerate(games)}
    reviews = [ask_review(record, today=TODAY, summaryOnly=True) for record in records.values()]
    return records, [each["summary"] for each in reviews], [p for each in reviews for p in each["newPuzzles"]]


def rated_games(summaries, person="name:mei"):
    """As js/platform/reviews/recent-play.js makes them."""
    rated = ask_history("recent_play", summaries, person=person)["rated"]
    games = ((summaries[each["game"]], each) for each in rated)
    return [
        game | {"weight": each["weight"], "leaks": game["players"][each["seat"]].get("leaks")} for game, each in games
    ]


def made_up(*games, par=200.0):
    """Newest first. Each gives the points lost to some habits."""
    lost = ({habit: Lost(100 * points, 100, 0, 2) for habit, points in game.items()} for game in games)
    known = {"weight": 1 / len(games), "fingerprint": str(par), "rules": {"id": "chaser"}}
    return [known | {"id": f"g{n}", "leaks": Findings(par, each).to_text()} for n, each in enumerate(lost)]


def test_one_games_leaks_are_those_of_diagnose_and_its_example_is_the_players_own_move():
    game, lost = played_with_error(table_of(CHASER), 4, "a")
    records, summaries, _ = reviewed([game])
    view, diagnosis = ask("leaks", games=rated_games(summaries)), diagnose(table_of(CHASER), [game])
    assert {each["theme"]: each["points"] for each in view["leaks"]} == pytest.approx(
        {leak.theme: leak.points for leak in diagnosis.leaks}, abs=0.15
    )
    assert summaries[0]["players"][0]["accuracy"] == pytest.approx(100 - 100 * lost / table_of(CHASER).par, abs=0.15)
    example = view["biggest"]["example"]
    slip = ask("slip", record=records[example.pop("game")], **example)
    assert tuple(slip["position"]["dice"]) in [roll.faces for roll in game.turns[slip["round"] - 1].rolls]
    assert slip["made"] != slip["best"]
    assert 0 < slip["cost"] <= view["biggest"]["points"]


def test_a_perfect_player_has_no_leak_and_no_drills():
    games = rated_games(reviewed([played_with_error(table_of(CHASER), 0, "a")[0]])[1])
    assert ask("leaks", games=games) == {"games": 1, "loss": 0, "leaks": [], "biggest": None, "lacking": []}
    assert ask("drills", games=games, today=TODAY)["leak"] is None


@pytest.mark.slow
def test_a_move_that_was_right_for_the_win_is_no_leak():
    game = played_by(table_of(CHASER), ["champion", "perfect"], 3)
    champion = reviewed([game])[1][0]["players"][0]
    assert diagnose(table_of(CHASER), [game]).loss > 1
    assert (champion["accuracy"], read_findings(champion["leaks"]).lost) == (100, {})
    assert champion["excused"] > 0


def test_the_biggest_leak_is_a_theme_and_its_sentence_is_the_costlier_direction():
    games = made_up({"wrong_hold": 5, "straight_passed": 2, "straight_chased": 4})
    view = ask("leaks", games=games)
    assert [view["biggest"][key] for key in ("theme", "habit", "points")] == ["straights", "straight_chased", 6]
    assert view["loss"] == 11


def test_a_leak_is_said_to_change_only_when_scatter_cannot_explain_it():
    habits = ("straight_passed", "chance_spent", "wrong_zero")
    oldest_first = zip((9, 8, 9, 1, 2, 1), (1, 0, 1, 5, 6, 5), (0, 9, 0, 0, 0, 7), strict=True)
    games = made_up(*reversed([dict(zip(habits, each, strict=True)) for each in oldest_first]))
    leaks = ask("leaks", games=games)["leaks"]
    assert [each["trend"] for each in leaks] == ["shrinking", "growing", "steady"]
    assert leaks[0]["bars"] == [9, 8, 9, 1, 2, 1]
    assert {each["trend"] for each in ask("leaks", games=games[:5])["leaks"]} == {None}


def test_a_sheet_with_huge_prizes_does_not_drown_the_usual_games():
    games = made_up({"wrong_zero": 4}, {"wrong_zero": 4}) + made_up({"wrong_box": 100}, par=20_000.0)
    view = ask("leaks", games=[game | {"weight": 1 / 3} for game in games])
    assert [(each["theme"], each["points"]) for each in view["leaks"]] == [("zeros", 2.7), ("boxes", 0.3)]


@pytest.mark.parametrize("text", [None, "{", "[]", '{"par":0,"lost":{}}', '{"par":9,"lost":{"wrong_box":[1]}}'])
def test_a_game_without_sound_findings_is_asked_for_again_and_leaves_the_figures_true(text):
    games = made_up({"wrong_zero": 4}, {})
    view = ask("leaks", games=[games[0], games[1] | {"leaks": text}])
    assert (view["lacking"], view["loss"]) == ([1], 4)


def test_findings_outlast_a_merge_unless_the_moves_change():
    records, [summary], _ = reviewed([played("chaser")])
    record = Record.from_json(records["g0"])
    stored = {"games": {"record": records["g0"]}, "finished": summary, "unfinished": None}
    assert GAMES.rows(record, stored, record, None)["finished"] == summary
    other = Record(played("chaser", luck=1), "g0")
    assert "leaks" not in GAMES.rows(other, stored, record, None)["finished"]["players"][0]


class Learner:
    def __init__(self, keeps_puzzles=True):
        self.records, summaries, puzzles = reviewed(played_with_error(table_of(CHASER), 4, seed)[0] for seed in "abc")
        self.games, self.now = rated_games(summaries), 0
        self.puzzles = {each["id"]: each for each in puzzles if keeps_puzzles}

    def ask(self, op, today=TODAY, **request):
        return ask(op, puzzles=list(self.puzzles.values()), games=self.games, person="name:mei", today=today, **request)

    def next(self, today=TODAY):
        return self.ask("next_puzzle", today, rules={"id": "chaser"}, records=self.records)

    def answer(self, *, right, today=TODAY):
        shown = self.next(today)
        position = read_puzzle(Fields(shown["puzzle"])).position
        move = rank(table_of(CHASER), position)[0 if right else -1]
        choice = {"box": move.box} if move.box else {"held": leftmost(position.dice, move.keep)}
        self.now += 1
        judged = ask(
            "answer_puzzle", puzzle=shown["puzzle"], today=today, now=self.now, isDrill=shown["isDrill"], **choice
        )
        self.puzzles[shown["puzzle"]["id"]] = judged["puzzle"]
        return shown


@pytest.mark.slow
@pytest.mark.parametrize("keeps_puzzles", [True, False], ids=["stored puzzles", "games alone"])
def test_three_drills_a_day_are_on_the_biggest_leak_and_from_own_games_first(keeps_puzzles):
    learner = Learner(keeps_puzzles)
    theme = learner.ask("drills")["leak"]["theme"]
    assert learner.next() == learner.next()
    shown = [learner.answer(right=right) for right in (True, True, False)]
    assert [(each["isDrill"], each["puzzle"]["kind"]) for each in shown] == [(True, theme)] * 3
    assert [each["origin"] for each in shown[:2]] == ["own", "own"]
    assert len({each["puzzle"]["id"] for each in shown}) == 3
    assert not learner.answer(right=True)["isDrill"]
    assert learner.ask("drills")["results"] == [True, True, False]
    assert (learner.ask("drills", TOMORROW)["results"], learner.next(TOMORROW)["isDrill"]) == ([], True)
    assert ask("drills", puzzles=list(learner.puzzles.values()), person="name:bo", today=TODAY)["results"] == []


@pytest.mark.slow
def test_with_own_positions_used_up_a_drill_is_generated_and_a_dismissed_one_makes_way():
    learner = Learner()
    while (shown := learner.next())["origin"]:
        learner.puzzles[shown["puzzle"]["id"]] = ask("dismiss_puzzle", puzzle=shown["puzzle"])
    assert (shown["isDrill"], shown["puzzle"]["kind"]) == (True, learner.ask("drills")["leak"]["theme"])
    learner.puzzles[shown["puzzle"]["id"]] = ask("dismiss_puzzle", puzzle=shown["puzzle"])
    assert learner.next()["puzzle"]["id"] != shown["puzzle"]["id"]


@pytest.mark.slow
def test_a_puzzle_that_was_answered_before_there_was_a_leak_is_no_drill():
    learner = Learner()
    games, learner.games = learner.games, []
    assert not learner.answer(right=True)["isDrill"]
    learner.games = games
    assert learner.ask("drills")["results"] == []


def test_a_slip_whose_answer_was_wrong_for_the_win_is_no_drill():
    games = [made_up({"wrong_zero": 4})[0] | {"leaks": Findings(200, {"wrong_zero": Lost(400, 0, 0, 2)}).to_text()}]
    assert (RecentLeaks(games).biggest["theme"], RecentLeaks(games).slips_to_drill("zeros")) == ("zeros", [])


def test_a_puzzle_of_an_older_release_gets_a_theme():
    older = {"rules": {"id": "chaser"}, "filled": {}, "dice": "12333", "rerolls": 1, "tries": 1, "right": 0, "run": 0}
    stored = [older | {"id": kind, "kind": kind, "due": TODAY} for kind in ("keep", "box", "sacrifice", "bonus")]
    practice = Practice({"puzzles": stored, "person": "seat:1", "people": {}, "today": TODAY})
    themes = ("sets", "boxes", "zeros", "upper_bonus")
    assert [row for theme in themes for row, _ in practice.due(theme)] == stored


@pytest.mark.slow
def test_box_averages_are_near_the_published_ones():
    # Tom Verhoeff's, for optimal solitaire Yahtzee.
    upper = {"ones": 1.88, "twos": 5.28, "threes": 8.57, "fours": 12.16, "fives": 15.69, "sixes": 19.19}
    lower = {"three_of_a_kind": 21.66, "four_of_a_kind": 13.1, "full_house": 22.59, "small_straight": 29.46}
    lower |= {"large_straight": 32.71, "five_of_a_kind": 16.87, "chance": 22.01}
    means = box_means(table_of(PRESETS["yahtzee"]))
    assert dict(zip(PRESETS["yahtzee"].index, means.boxes, strict=True)) == pytest.approx(upper | lower, abs=0.5)
    assert means.bonus == pytest.approx(23.84, abs=0.5)


def test_box_averages_of_a_small_sheet_add_up_to_par():
    boxes = [{"id": f"f{face}", "needs": {"face": face}, "pays": "used"} for face in (5, 6)]
    boxes.append({"id": "run", "needs": {"run": 5}, "pays": 20, "first_roll": 5})
    table = table_of(rules_from({"boxes": boxes, "upper_bonus": {"at": 30, "points": 10}}))
    means = box_means(table)
    assert sum(means.boxes) + means.bonus == pytest.approx(table.par, abs=0.01)


@pytest.mark.slow
@pytest.mark.parametrize("level", ["casual", "good"])
def test_a_computers_place_on_the_ladder_is_near_its_play(level):
    table = table_of(PRESETS["bga"])
    losses = [played_with_error(table, level, str(seed))[1] for seed in range(20)]
    assert 100 - 100 * sum(losses) / len(losses) / table.par == pytest.approx(COMPUTERS[level], rel=0.025)
