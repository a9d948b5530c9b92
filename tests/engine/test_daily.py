"""Which attempt at a daily game counts, its calendar and its grid."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from fivedice import Record, new_game, ruleset
from fivedice.history.copies import merge
from fivedice.history.grid import grid
from fivedice.history.summary import summarise
from fivedice.links import Challenge, decode, encode
from fivedice.rules.spec import rules_data
from fivedice.strategy.bots import play_out
from fivedice.table import Table
from sitebuild.pyodide.rehearsal import export_text
from support.device import DAY as ONE_DAY
from support.device import NEW_YEAR, Device, exchange, taken
from support.games import FIXTURES, ask, played, refused, statistics

YESTERDAY, DAY, TOMORROW = "2026-12-24", "2026-12-25", "2026-12-26"
KEY = f"{DAY}/bga"


def attempt(game_id: str, started: int, moves: int, day=DAY) -> Record:
    return Record(played(players=[""], seed=f"daily/{day}/bga", luck=started, moves=moves), game_id, started, daily=day)


def noted_after(*attempts: Record, damaged=()) -> list:
    noted = {}
    for record in attempts:
        noted |= ask("count_attempt", record=record.to_json(), noted=[*damaged, *noted.values()])["notes"]
    return [*noted.values(), *damaged]


def test_an_attempt_begins_with_its_first_roll_and_ends_with_its_total():
    assert noted_after(attempt("a", 1, 0)) == []
    begun = {"date": DAY, "rules": "bga", "id": "a", "started": 1, "total": None, "ended": None}
    assert noted_after(attempt("a", 1, 1)) == [begun | {"person": "seat:1", "stamp": 0}]
    finished = attempt("a", 1, 99)
    assert noted_after(attempt("a", 1, 1), finished, attempt("a", 1, 2))[0]["total"] == finished.game.totals[0]


def test_a_finished_attempt_with_no_time_can_be_counted_twice():
    timeless = replace(attempt("a", 1, 99), updated=0)
    assert noted_after(timeless, timeless) == noted_after(timeless)


@pytest.mark.parametrize("moves", [1, 99])
def test_the_first_to_roll_stands_against_a_game_that_was_opened_earlier(moves):
    noted = noted_after(attempt("first", 600, moves))
    judged = ask("count_attempt", record=attempt("repeat", 1, 99).to_json(), noted=noted)
    assert (judged["notes"], judged["game"]["view"]["again"]) == ({}, True)
    assert decode(ask("challenge_link", record=judged["game"]["record"])).again
    games = [summarise(attempt("first", 600, moves)), summarise(attempt("repeat", 1, 99))]
    figures = statistics(games, noted=noted)
    assert (figures and figures["recent"]["unreviewed"]) == ([0] if moves == 99 else None)


@pytest.mark.parametrize(
    ("one", "other", "counts"), [(99, 99, "earlier"), (3, 99, "later"), (99, 3, "earlier"), (3, 3, "earlier")]
)
def test_of_two_devices_attempts_a_finished_one_counts_and_then_the_first_begun(one, other, counts):
    noted = noted_after(attempt("earlier", 1, one)) + noted_after(attempt("later", 2, other))
    assert [ask("daily", noted=each, today=DAY, rules="bga")["attempt"]["id"] for each in (noted, noted[::-1])] == [
        counts
    ] * 2


def test_a_day_that_passes_before_the_first_roll_cant_be_made_up_but_one_that_was_begun_counts():
    def judged(moves, noted=()):
        counted = ask("count_attempt", record=attempt("a", 1, moves).to_json(), noted=noted, today=TOMORROW)
        return [each["key"] for each in counted["game"]["view"]["attempt"]], len(counted["notes"])

    assert judged(0) == judged(1) == (["say.notDaily"], 0)
    assert judged(1, noted_after(attempt("a", 1, 1))) == (["say.counts"], 1)
    assert judged(0, noted_after(attempt("b", 1, 1))) == (["say.repeat"], 0)


def day_of(device, person=None):
    people = {"person": person or device.owner, "people": device.directory}
    return ask("daily", noted=device.values("dailies"), today=DAY, rules="chaser", **people)


def test_two_devices_that_each_finished_the_days_game_agree_on_one_score_and_keep_both_games():
    one, other = Device(), Device(NEW_YEAR + ONE_DAY // 2)
    one.introduce("Mei", mayBeOwner=True)
    other.take(one.export())
    totals = [
        device.finish(device.begin("Mei", daily=DAY), last_box_first=device is other)["players"][0]["total"]
        for device in (one, other)
    ]
    exchange(one, other)
    assert totals[0] != totals[1]
    for device in (one, other):
        [player] = device.ask_history("statistics", meetings={})["players"]
        assert (day_of(device)["attempt"]["total"], len(device.stores["games"]), player["games"]) == (totals[0], 2, 1)


def test_each_person_has_their_own_attempt_and_streak_and_merged_people_have_one():
    device = Device()
    views = [
        device.finish(device.begin(name, daily=day))
        for name, day in [("Mei", YESTERDAY), *zip(["Mei", "Bo", "Mei"], [DAY] * 3, strict=True)]
    ]
    mei, bo, cy = map(device.person, ["Mei", "Bo", "Cy"])
    assert [view["again"] for view in views] == [False, False, False, True]
    assert [(day_of(device, key)["state"], day_of(device, key)["streak"]) for key in (mei, bo, cy)] == [
        ("finished", 2),
        ("finished", 1),
        ("unplayed", 0),
    ]
    device.merge_people(mei, bo)
    assert (day_of(device, bo)["attempt"]["id"], day_of(device, bo)["streak"]) == (views[1]["id"], 2)


def test_an_older_files_note_says_which_game_counted_and_a_game_with_none_makes_its_own():
    first = {key: noted_after(attempt("first", 2, 3))[0][key] for key in ("date", "rules", "id", "started", "total")}
    for notes, counts in (([first], "first"), ([], "repeat")):
        device = Device()
        device.take(export_text([attempt("repeat", 1, 99).to_json()], dailies=notes).encode())
        assert [note["id"] for note in device.values("dailies")] == [counts]


def test_an_import_of_daily_results_alone_says_so():
    file, device = export_text([], dailies=noted_after(attempt("a", 1, 99))).encode(), Device()
    assert [taken(device.take(file)) for _ in range(2)] == [{"dailies": 1}, {}]


def test_a_games_first_result_stands_against_a_later_copy():
    ours, theirs = replace(attempt("a", 1, 99), updated=100), replace(attempt("a", 2, 99), updated=500)
    assert merge(ours, theirs).game == merge(theirs, ours).game == ours.game != theirs.game
    assert ask("open", record=merge(ours, theirs).to_json())["view"]["disputes"] == []
    device = Device()
    device.take(export_text([], dailies=noted_after(theirs) + noted_after(ours)).encode())
    assert [note["total"] for note in device.values("dailies")] == [ours.game.totals[0]]


def test_a_damaged_note_gives_way():
    assert noted_after(attempt("b", 2, 1), damaged=[{"date": DAY, "rules": "bga", "id": 7}])[0]["id"] == "b"


@pytest.mark.parametrize(
    ("moves", "unfinished", "rules", "state", "streak"),
    [
        (1, ["a"], "bga", "open", 0),
        (1, [], "bga", "given_up", 0),
        (99, [], "bga", "finished", 1),
        (99, [], "chaser", "unplayed", 1),
    ],
)
def test_how_the_day_stands(moves, unfinished, rules, state, streak):
    noted = noted_after(attempt("a", 1, moves), damaged=["rubbish"])
    day = ask("daily", noted=noted, today=DAY, rules=rules, unfinished=unfinished)
    assert (day["state"], day["streak"]) == (state, streak)


def test_yesterdays_game_is_mentioned_and_has_a_page_once_it_is_played():
    def day(moves, **request):
        noted = noted_after(attempt("a", 1, moves, YESTERDAY))
        return ask("daily", noted=noted, today=DAY, rules="bga", unfinished=["a"] * (moves < 99), **request)

    assert [each["id"] for each in day(3)["waiting"]] == ["a"]
    assert (day(99)["state"], day(99)["waiting"]) == ("unplayed", [])
    assert [day(99, date=YESTERDAY)[key] for key in ("date", "state", "streak")] == [YESTERDAY, "finished", 1]
    assert day(99, date="2020-01-01")["date"] == DAY


@pytest.mark.parametrize(("day", "daily"), [(YESTERDAY, None), (DAY, DAY), (TOMORROW, TOMORROW), ("2026-13-01", None)])
def test_a_link_with_a_days_dice_is_that_days_attempt_until_the_day_has_passed(day, daily):
    seed = f"daily/{day}/chaser"
    code = encode(Challenge(played("chaser", seed=seed)))
    for link in ({"seed": seed}, {"challenge": code}):
        view = ask("new", rules={"id": "chaser"}, players=[{}], today=DAY, **link)["view"]
        assert (view["daily"], view["coachAllowed"]) == (daily, not daily and "seed" in link)
    known = ask("known_dice", challenge=code, today=DAY, noted=[])
    assert (known["daily"], known["warning"]) == (daily, daily and "isDaily")


def test_an_invitation_warns_of_a_days_dice_that_were_played_even_if_that_game_is_gone():
    code, noted = encode(Challenge(attempt("a", 2, 99).game)), noted_after(attempt("a", 1, 3))
    warnings = [ask("known_dice", challenge=code, today=day, noted=noted)["warning"] for day in (DAY, TOMORROW)]
    assert warnings == ["isRepeat", "isSecondTry"]


def test_other_rules_are_no_way_to_look_at_todays_dice():
    game = ask("new", rules={"id": "yacht"}, players=[{}], today=DAY, seed=f"daily/{KEY}")
    assert (Record.from_json(game["record"]).game.rules, game["view"]["daily"]) == (ruleset("bga"), DAY)


def test_the_home_screen_gets_the_rules_that_are_in_play_today():
    def rules_shown(*played):
        noted = [{"date": day, "rules": rules, "id": day + rules, "started": 1, "total": 99} for day, rules in played]
        return ask("daily", noted=noted, today=DAY, rules="kniffel", orInPlay=True)["rules"]

    assert rules_shown((YESTERDAY, "bga")) == "kniffel"
    assert rules_shown((DAY, "bga")) == "bga"
    assert rules_shown((DAY, "bga"), (DAY, "kniffel")) == "kniffel"


def test_the_calendar_has_every_day_with_a_score_and_prefers_the_rules_shown():
    def note(day, rules, total, started=1):
        return [{"date": day, "rules": rules, "id": day + rules, "started": started, "total": total}]

    noted = note(DAY, "bga", 200, 9) + note(DAY, "yacht", 150) + note(TOMORROW, "bga", None)
    noted += note(YESTERDAY, "chaser", 170) + note(YESTERDAY, "yacht", 160, 2)
    month = ask("daily", noted=noted, today=DAY, rules="bga")["calendar"]
    assert {day["date"]: day["score"] for week in month["weeks"] for day in week if day and day["score"]} == {
        YESTERDAY: {"rules": "chaser", "total": 170},
        DAY: {"rules": "bga", "total": 200},
    }
    assert month["hasOtherRules"]


def test_the_calendar_has_weeks_from_sunday_and_turns_as_far_as_the_first_score():
    noted = noted_after(attempt("a", 1, 99, "2026-02-10"))
    last, middle, first = (
        ask("daily", noted=noted, today=DAY, rules="bga", monthsTurned=turned)["calendar"] for turned in (1, -1, -99)
    )
    assert [
        [month[key] for key in ("first", "turned", "hasPrevious", "hasNext")] for month in (last, middle, first)
    ] == [
        ["2026-12-01", 0, True, False],
        ["2026-11-01", -1, True, True],
        ["2026-02-01", -10, False, True],
    ]
    days = [[day and int(day["date"][8:]) for day in week] for week in last["weeks"]]
    assert (days[0], days[-1]) == ([None, None, 1, 2, 3, 4, 5], [27, 28, 29, 30, 31, None, None])
    assert (len(first["weeks"]), first["hasOtherRules"]) == (4, False)
    from_monday = ask("daily", noted=noted, today=DAY, rules="bga", firstWeekday=1)["calendar"]["weeks"][0]
    assert [day and int(day["date"][8:]) for day in from_monday] == [None, 1, 2, 3, 4, 5, 6]


def test_a_rounds_mark_goes_by_what_its_choices_cost_together():
    costs = [(1, 49), (2, 25), (2, 25), (3, 399), (4, 200), (4, 200), (5, 0)]
    drawn = grid([SimpleNamespace(round=number, cost=cost) for number, cost in costs], 5)
    assert (drawn["rows"], drawn["text"]) == ([["best", "close", "close"], ["costly", "best"]], "⭐🟢🟢\n🟥⭐")


def test_the_grid_shows_the_play_and_nothing_of_the_dice():
    rules = ruleset("chaser", groups="distinct")
    file = (FIXTURES.parent / "solver" / "fixtures" / "chaser-distinct.table").read_bytes()
    ask("load_table", file, rules=rules_data(rules))

    def text(game):
        return ask("daily_grid", record=Record(game).to_json())["text"]

    for seed in "ab":
        flawless = play_out(Table.from_bytes(rules, file), new_game(rules, [""], seed=seed), "perfect")
        assert text(flawless) == "⭐⭐⭐⭐⭐⭐\n⭐⭐⭐⭐⭐⭐"
    assert "🟥" in text(played(rules, seed="a"))
    with refused("not_finished"):
        text(played(rules, seed="a", moves=3))
