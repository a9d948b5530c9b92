"""Keeping house rules: one sheet on every device whatever it is called, and one label for each version."""

import json

import pytest

from fivedice import ruleset
from fivedice.history import house_rules
from fivedice.links import decode
from fivedice.rules.spec import rules_data
from fivedice.rules.starters import STARTERS
from sitebuild.pyodide.rehearsal import export_text
from support.device import DAY, NEW_YEAR, Device, exchange
from support.family import with_five_alike
from support.games import ask, refused


def sheet(points, name="Ours"):
    return rules_data(with_five_alike(points), name)


def points_of(spec) -> int:
    return next(box["pays"] for box in spec["sheet"]["boxes"] if box["id"] == "five_of_a_kind")


def in_use(*devices) -> list:
    """As their screens and their exports list them, which must all agree."""
    lists = [[each["rules"] for each in device.kept_rules()["sheets"]] for device in devices]
    lists += [json.loads(device.export())["houseRules"] for device in devices]
    [first, *others] = [sorted((spec["name"], points_of(spec)) for spec in specs) for specs in lists]
    assert others == [first] * len(others)
    return first


def link(device, spec) -> str:
    return ask("house_link", rules=spec, kept=device.values("houseRules"))


def receive(device, code: str) -> dict:
    stored = {"kept": device.values("houseRules"), "bin": device.values("bin")}
    received = device.ask("receive_rules", code=code, unnamed="House rules", **stored)
    device.merge([received["toKeep"]] if received["toKeep"] else [], "restore")
    return received


def labels(device, *played) -> dict:
    found = device.kept_rules(played)["labels"]
    return {
        (each["rules"]["name"], points_of(each["rules"])): (each["name"], each["number"], each["version"])
        for each in found
    }


@pytest.mark.parametrize("wrong_by", [-400, 0, 400])
def test_a_sheet_that_is_shared_kept_and_then_edited_stays_one_sheet(wrong_by):
    a, b = Device(), Device(NEW_YEAR + wrong_by * DAY)
    key = a.keep_rules(sheet(100))
    receive(b, link(a, sheet(100)))
    a.keep_rules(sheet(75), editing=key)
    for _ in range(3):
        exchange(a, b)
        assert in_use(a, b) == [("Ours", 75)]


def test_two_different_sheets_with_one_name_stay_two_with_the_same_labels_on_both_devices():
    a, b = Device(), Device(NEW_YEAR + DAY)
    a.keep_rules(sheet(100))
    key = b.keep_rules(sheet(75))
    for _ in range(3):
        exchange(a, b)
        assert in_use(a, b) == [("Ours", 75), ("Ours", 100)]
    assert labels(a) == labels(b) == {("Ours", 75): ("Ours", 2, None)}
    b.keep_rules(sheet(80), editing=key)
    exchange(a, b)
    assert in_use(a, b) == [("Ours", 80), ("Ours", 100)]


@pytest.mark.parametrize("points", [60, 100])
def test_a_new_sheet_under_a_name_that_was_given_up_is_not_the_old_one(points):
    here, elsewhere = Device(), Device()
    old = here.keep_rules(sheet(100))
    here.keep_rules(sheet(100, "Old"), editing=old)
    here.keep_rules(sheet(points))
    elsewhere.take(here.export())
    here.keep_rules(sheet(75, "Old"), editing=old)
    elsewhere.take(here.export())
    assert in_use(here, elsewhere) == [("Old", 75), ("Ours", points)]


def test_a_link_to_an_edited_sheet_brings_a_kept_one_up_to_date_and_an_older_link_does_not_undo_that():
    a, b = Device(), Device()
    key = a.keep_rules(sheet(100))
    first = link(a, sheet(100))
    a.keep_rules(sheet(75, "New"), editing=key)
    second = link(a, sheet(75, "New"))
    assert [receive(b, code)["status"] for code in (first, second, second, first)] == [None, "newer", "kept", "older"]
    assert (in_use(a, b), first[0], decode(second).sheet_id) == ([("New", 75)], "2", key)


def test_edits_on_two_devices_leave_the_later_in_use_and_the_other_among_the_earlier_versions():
    a, b = Device(), Device(NEW_YEAR + DAY)
    key = a.keep_rules(sheet(100))
    b.take(a.export())
    a.keep_rules(sheet(60), editing=key)
    b.keep_rules(sheet(75), editing=key)
    exchange(a, b)
    assert (in_use(a, b), list(map(points_of, a.kept_rules()["sheets"][0]["older"]))) == ([("Ours", 75)], [100, 60])


def test_a_version_has_one_label_and_the_plain_name_is_the_kept_ones():
    device = Device()
    key = device.keep_rules(sheet(100))
    device.keep_rules(sheet(75), editing=key)
    played = [sheet(55), sheet(100), sheet(75), sheet(40, "ours")]
    others = {("Ours", 55): ("Ours", 2, None), ("ours", 40): ("ours", 3, None)}
    assert labels(device, *played) == {("Ours", 100): ("Ours", 1, 1), **others}
    assert {points_of(each["kept"]) for each in device.kept_rules(played)["labels"]} == {75}
    device.keep_rules(sheet(75, "New"), editing=key)
    assert labels(device, *played[1:3]) == {("Ours", 100): ("New", 1, 1), ("Ours", 75): ("New", 1, None)}


def older(points, changed, *earlier, name="Ours", was=()):
    """A row as a release without ids wrote it."""
    return sheet(points, name) | {"changed": changed, "earlier": [*earlier], "was": [*was]}


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ([[older(100, 5)], [older(75, 9, 5)], [older(100, 12)]], [("Ours", 75)]),
        ([[older(75, 9, 5)], [older(60, 7, 5)]], [("Ours", 75)]),
        ([[older(100, 5)], [older(75, 5)]], [("Ours", 75), ("Ours", 100)]),
        ([[sheet(100)], [sheet(75)], [older(60, 3, 0, name="Other")]], [("Other", 60), ("Ours", 75), ("Ours", 100)]),
        ([[older(100, 5), older(100, 5, name="Ours (2) (2)")], [older(100, 5, name="Ours (2)")]], [("Ours", 100)]),
        (
            [
                [older(100, 1)],
                [older(100, 2, 1, name="Old", was=["Ours"]), older(60, 3)],
                [older(75, 4, 2, 1, name="Old", was=["Ours"]), older(60, 3)],
            ],
            [("Old", 75), ("Ours", 60)],
        ),
    ],
    ids=["edited", "edited twice", "namesakes", "without times", "copies", "renamed"],
)
def test_sheets_from_before_ids_are_told_apart_by_their_past(files, expected, order):
    device, other = Device(), Device()
    for rows in files[::order] * 2:
        device.take(export_text([], houseRules=rows).encode())
    other.take(device.export())
    assert in_use(device, other) == expected


def test_merging_sheets_reads_each_a_fixed_number_of_times(monkeypatch):
    def work(count):
        calls.clear()
        rows = [{"id": "bga", "switches": {"joker": "none"}, "name": f"Ours {n}", "changed": n} for n in range(count)]
        device = Device()
        device.take(export_text([], houseRules=rows).encode())
        assert len(device.kept_rules()["sheets"]) == count
        return len(calls)

    calls, name_key = [], house_rules.name_key
    monkeypatch.setattr(house_rules, "name_key", lambda name: calls.append(name) or name_key(name))
    assert work(200) == 4 * work(50)


@pytest.mark.parametrize(
    ("spec", "source", "expected", "lost"),
    [
        (sheet(60, "New"), {"openedAs": "Ours"}, [("New", 60), ("Ours", 100), ("Theirs", 75)], []),
        (sheet(100, "New"), {"openedAs": "Ours"}, [("New", 100), ("Theirs", 75)], []),
        (sheet(100, "New"), {"openedAs": "Ours", "asCopy": True}, [("New", 100), ("Ours", 100), ("Theirs", 75)], []),
        (sheet(60, "New"), {"editing": True}, [("New", 60), ("Theirs", 75)], ["Ours"]),
        (sheet(60, "New"), {"editing": "deleted"}, [("New", 60), ("Ours", 100), ("Theirs", 75)], []),
        (sheet(100, " Theirs "), {"editing": True}, [("Theirs", 100)], ["Theirs"]),
        (sheet(100, "Theirs"), {"editing": True, "asCopy": True}, [("Ours", 100), ("Theirs", 100)], ["Theirs"]),
    ],
)
def test_what_keep_changes_and_asks_about(spec, source, expected, lost):
    device = Device()
    ours, _ = device.keep_rules(sheet(100)), device.keep_rules(sheet(75, "Theirs"))
    source = source | ({"editing": ours} if source.get("editing") is True else {})
    keeping = ask("keep_rules", rules=spec, kept=device.values("houseRules"), **source)
    assert [each["name"] for each in keeping["lost"]] == lost
    device.keep_rules(spec, **source)
    assert in_use(device) == expected


def test_a_sheet_that_is_made_again_after_its_deletion_is_a_new_one():
    device = Device()
    key = device.keep_rules(sheet(100))
    device.keep_rules(sheet(75), editing=key)
    device.delete("houseRules", key)
    assert (device.keep_rules(sheet(100)) != key, in_use(device)) == (True, [("Ours", 100)])


def test_the_editor_says_which_rules_keep_would_replace():
    views = [ask("edit_sheet", rules=sheet(points, ""), kept=[sheet(100)], openedAs="Ours") for points in (100, 60)]
    assert [view["replaces"] for view in views] == ["Ours", ""]


def test_rules_need_a_name_to_be_kept_and_a_plain_preset_is_played_under_its_own():
    with refused("empty_name"):
        ask("keep_rules", rules=sheet(60, " \u200b"), kept=[])
    assert [ask("rules_to_play", rules=spec)["name"] for spec in (sheet(60), rules_data(ruleset("bga"), "Plain"))] == [
        "Ours",
        "",
    ]


@pytest.mark.parametrize(
    ("spec", "played_as", "status", "added"),
    [
        (sheet(60, "New"), "New", None, [("New", 60)]),
        (sheet(60, ""), "", None, [("House rules", 60)]),
        (sheet(60), "Ours", "nameTaken", [("Ours", 60)]),
        (sheet(100, "Theirs"), "Ours", "kept", []),
    ],
)
def test_received_rules_leave_the_kept_ones_alone(spec, played_as, status, added):
    device = Device()
    device.keep_rules(sheet(100))
    reply = receive(device, link(Device(), spec))
    assert (reply["toPlay"], reply["status"]) == (spec | {"name": played_as}, status)
    assert in_use(device) == [*added, ("Ours", 100)]


def test_received_rules_that_come_with_the_game_are_not_worth_keeping_under_any_name():
    specs = [rules_data(rules, name) for rules in (STARTERS["generala"], ruleset("bga")) for name in ("Ours", "")]
    assert [receive(Device(), link(Device(), spec))["mayKeep"] for spec in specs] == [False] * 4


def test_a_second_keep_goes_to_the_same_one_of_two_sheets_with_one_name():
    a, b = Device(), Device(NEW_YEAR + DAY)
    first, second = a.keep_rules(sheet(100)), b.keep_rules(sheet(75))
    only = ask("keep_rules", rules=sheet(90), kept=a.values("houseRules"), editing=first)["editing"]
    exchange(a, b)
    editing = ask("keep_rules", rules=sheet(75), kept=a.values("houseRules"), editing=second)["editing"]
    a.keep_rules(sheet(80), editing=editing, openedAs="Ours")
    assert (only, in_use(a)) == ("", [("Ours", 80), ("Ours", 100)])


def test_an_edit_that_is_shared_before_it_is_kept_is_still_one_sheet():
    a, b = Device(), Device(NEW_YEAR + DAY)
    key = a.keep_rules(sheet(100))
    receive(b, link(a, sheet(75)))
    for points in (75, 60):
        a.keep_rules(sheet(points), editing=key)
        exchange(a, b)
        assert in_use(a, b) == [("Ours", points)]


def test_a_link_that_is_kept_again_after_its_sheet_was_edited_and_deleted_gives_the_links_rules():
    device = Device()
    code = link(device, sheet(100))
    key = receive(device, code)["toKeep"]["key"]
    device.keep_rules(sheet(75, "Mine"), editing=key)
    device.delete("houseRules", key)
    receive(device, code)
    assert in_use(device) == [("Ours", 100)]
