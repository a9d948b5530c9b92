"""Which attempt at a daily game counts, its calendar and its grid."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from fivedice import Record, new_game, ruleset
from fivedice.history.copies import merge
from fivedice.history.daily import notes_to_store
from fivedice.history.grid import grid
from fivedice.history.summary import summarise
from fivedice.links import Challenge, decode, encode
from fivedice.rules.spec import rules_data
from fivedice.strategy.bots import play_out
from fivedice.table import Table
from support.games import FIXTURES, ask, played, refused, statistics

YESTERDAY, DAY, TOMORROW = "2026-12-24", "2026-12-25", "2026-12-26"
KEY = f"{DAY}/bga"


def attempt(game_id: str, started: int, moves: int, day=DAY) -> Record:
    return Record(played(seed=f"daily/{day}/bga", luck=started, moves=moves), game_id, started, daily=day)


def noted_after(*attempts: Record, noted=None) -> dict:
    noted = dict(noted or {})
    for record in attempts:
        noted |= ask("count_attempt", record=record.to_json(), noted=noted)["notes"]
    return noted


def test_an_attempt_begins_with_its_first_roll_and_ends_with_its_total():
    assert noted_after(attempt("a", 1, 0)) == {}
    assert noted_after(attempt("a", 1, 1))[KEY] == {"date": DAY, "rules": "bga", "id": "a", "started": 1, "total": None}
    finished = attempt("a", 1, 99)
    assert noted_after(attempt("a", 1, 1), finished, attempt("a", 1, 2))[KEY]["total"] == finished.game.totals[0]


@pytest.mark.parametrize("moves", [1, 99])
def test_the_first_to_roll_stands_against_a_game_that_was_opened_earlier(moves):
    noted = noted_after(attempt("first", 600, moves))
    judged = ask("count_attempt", record=attempt("repeat", 1, 99).to_json(), noted=noted)
    assert (judged["notes"], judged["game"]["view"]["again"]) == ({}, True)
    assert decode(ask("challenge_link", record=judged["game"]["record"])).again
    games = [summarise(attempt("first", 600, moves)), summarise(attempt("repeat", 1, 99))]
    figures = statistics(games, noted=noted)
    assert (figures and figures["unreviewed"]) == ([0] if moves == 99 else None)


@pytest.mark.parametrize(
    ("ours", "theirs", "began", "counts"),
    [(99, 99, 1, "ours"), (3, 99, 3, "theirs"), (3, 3, 1, "theirs"), (3, 3, 3, "ours")],
)
def test_an_imported_attempt_replaces_only_an_unfinished_one(ours, theirs, began, counts):
    noted = noted_after(attempt("ours", 2, ours))
    assert (noted | notes_to_store(noted_after(attempt("theirs", began, theirs)).values(), noted))[KEY]["id"] == counts


def test_a_files_finished_repeat_does_not_replace_its_own_first_attempt():
    notes = [noted_after(record)[KEY] for record in (attempt("first", 2, 3), attempt("repeat", 1, 99))]
    assert notes_to_store(notes, {})[KEY]["id"] == "first"


def test_a_finished_game_stands_against_a_later_copy_and_one_brought_back_is_noted():
    ours, theirs = attempt("a", 1, 99), replace(attempt("a", 2, 99), updated=500)
    assert merge(ours, theirs).record == ours
    notes = ask("bring_back", key="k", record=ours.to_json(), noted=noted_after(attempt("a", 1, 3)))["rows"]["dailies"]
    assert notes[KEY]["total"] == ours.game.totals[0]


def test_a_damaged_note_gives_way():
    assert noted_after(attempt("b", 2, 1), noted={KEY: {"id": 7}})[KEY]["id"] == "b"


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
    noted = noted_after(attempt("a", 1, moves), noted={"other": "rubbish"})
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
    known = ask("known_dice", challenge=code, today=DAY, noted={})
    assert (known["daily"], known["warning"]) == (daily, daily and "isDaily")


def test_an_invitation_warns_of_a_days_dice_that_were_played_even_if_that_game_is_gone():
    code, noted = encode(Challenge(attempt("a", 2, 99).game)), noted_after(attempt("a", 1, 3))
    warnings = [ask("known_dice", challenge=code, today=day, noted=noted)["warning"] for day in (DAY, TOMORROW)]
    assert warnings == ["isRepeat", "isSecondTry"]


def test_other_rules_are_no_way_to_look_at_todays_dice():
    game = ask("new", rules={"id": "yacht"}, players=[{}], today=DAY, seed=f"daily/{KEY}")
    assert (Record.from_json(game["record"]).game.rules, game["view"]["daily"]) == (ruleset("bga"), DAY)


def test_the_calendar_has_every_day_with_a_score_and_prefers_the_rules_shown():
    def note(day, rules, total, started=1):
        return {f"{day}/{rules}": {"date": day, "rules": rules, "id": day + rules, "started": started, "total": total}}

    noted = note(DAY, "bga", 200, 9) | note(DAY, "yacht", 150) | note(TOMORROW, "bga", None)
    noted |= note(YESTERDAY, "chaser", 170) | note(YESTERDAY, "yacht", 160, 2)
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
