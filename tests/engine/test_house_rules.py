"""Keeping house rules, and the names that they are kept and played under."""

import pytest

from fivedice import ruleset
from fivedice.rules.spec import rules_data
from fivedice.rules.starters import STARTERS
from support.family import with_five_alike
from support.games import ask, refused
from support.wording import spelled

NUMBERED = "{name} ({number})"


def sheet(points, name):
    return rules_data(with_five_alike(points), name)


KEPT = [sheet(100, "Ours") | {"changed": 5, "was": ["First"], "earlier": [2]}, sheet(75, "Theirs") | {"changed": 7}]


@pytest.mark.parametrize(
    ("spec", "source", "replaced", "lost"),
    [
        (sheet(60, "New"), {"openedAs": "Ours"}, [], []),
        (sheet(100, "New"), {"openedAs": "Ours"}, ["Ours"], []),
        (sheet(100, "New"), {"openedAs": "Ours", "asCopy": True}, [], []),
        (sheet(100, "New"), {"openedAs": ""}, [], []),
        (sheet(60, "New"), {"editing": "Ours"}, ["Ours"], ["Ours"]),
        (sheet(60, "New"), {"editing": "Deleted"}, [], []),
        (sheet(100, " Theirs "), {"editing": "Ours"}, ["Ours", "Theirs"], ["Theirs"]),
        (sheet(100, "Theirs"), {"editing": "Ours", "asCopy": True}, ["Theirs"], ["Theirs"]),
    ],
)
def test_what_keep_replaces_and_asks_about(spec, source, replaced, lost):
    outcome = ask("keep_rules", rules=spec, kept=KEPT, **source)
    assert (outcome["replaced"], outcome["lost"]) == (replaced, lost)


def test_the_editor_says_which_rules_keep_would_replace():
    views = [ask("edit_sheet", rules=sheet(points, ""), kept=KEPT, openedAs="Ours") for points in (100, 60)]
    assert [view["replaces"] for view in views] == ["Ours", ""]


def test_kept_rules_inherit_the_past_of_those_that_they_replace():
    row = ask("keep_rules", rules=sheet(60, "Theirs"), kept=KEPT, editing="Ours", now=9)["row"]
    assert row == sheet(60, "Theirs") | {"changed": 9, "was": ["Ours", "First"], "earlier": [5, 2, 7]}
    damaged = KEPT[0] | {"changed": "x", "was": 3, "earlier": [None]}
    row = ask("keep_rules", rules=sheet(60, "Ours"), kept=[damaged], now=9)["row"]
    assert row == sheet(60, "Ours") | {"changed": 9, "was": [], "earlier": []}


def test_rules_need_a_name_to_be_kept():
    with refused("empty_name"):
        ask("keep_rules", rules=sheet(60, " \u200b"), kept=[])


def test_changes_are_not_played_under_the_name_of_kept_rules():
    specs = [sheet(100, "Ours"), sheet(60, "ours"), sheet(60, ""), rules_data(ruleset("bga"), "Plain")]
    played = [ask("rules_to_play", rules=spec, kept=KEPT, numbered=NUMBERED) for spec in specs]
    assert [spec["name"] for spec in played] == ["Ours", "ours (2)", "", ""]


@pytest.mark.parametrize(
    ("spec", "played_as", "kept_as", "status"),
    [
        (sheet(60, "New"), "New", "New", ""),
        (sheet(60, ""), "", "House rules", ""),
        (sheet(60, "Ours"), "Ours (2)", "Ours (2)", "received.nameTaken(Ours (2), Ours)"),
        (sheet(75, "Ours"), "Theirs", None, "house.kept(Theirs)"),
    ],
)
def test_received_rules_leave_the_kept_ones_alone(spec, played_as, kept_as, status):
    reply = ask("receive_rules", rules=spec, kept=KEPT, numbered=NUMBERED, unnamed="House rules", now=9)
    assert (reply["toPlay"], spelled(reply["status"])) == (spec | {"name": played_as}, status)
    assert reply["toKeep"] == (kept_as and spec | {"name": kept_as, "changed": 9, "was": [], "earlier": []})


def test_received_rules_that_come_with_the_game_are_worth_keeping_only_as_a_named_starter():
    specs = [rules_data(rules, name) for rules in (STARTERS["generala"], ruleset("bga")) for name in ("Ours", "")]
    replies = [ask("receive_rules", rules=spec, kept=[], numbered=NUMBERED, unnamed="x") for spec in specs]
    assert [reply["mayKeep"] for reply in replies] == [True, False, False, False]
