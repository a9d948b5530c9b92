"""Deleting, and bringing back."""

import json

import pytest

from fivedice import Record
from support.device import DAY, NEW_YEAR, Device, exchange, taken
from support.games import played


def with_game(clock=NEW_YEAR, moves=99) -> Device:
    device = Device(clock)
    device.keep(Record(played(moves=moves), "g", NEW_YEAR, NEW_YEAR))
    return device


def bin_of(device) -> list:
    found = device.ask("bin", rows=device.values("bin"), most=9)
    device.merge(found["expired"])
    return [(each["key"], each["daysLeft"]) for each in found["items"]]


@pytest.mark.parametrize("clock", [NEW_YEAR, NEW_YEAR - 400 * DAY])
def test_an_older_export_leaves_a_deleted_game_in_the_bin_and_offers_it_back(clock):
    device = with_game(clock)
    older = device.export()
    device.delete("games", "g")
    report = device.take(older)
    assert (device.stores["games"], device.stores["finished"], taken(report)) == ({}, {}, {})
    assert report["offered"] == [{"kind": "games", "key": "g", "text": None}]
    device.merge(report["offered"], "restore")
    assert (json.loads(device.export())["games"], bin_of(device)) == (json.loads(older)["games"], [])


def test_an_export_lists_what_is_in_use_and_its_deletions_stand_apart():
    device = with_game()
    device.delete("games", "g")
    file = json.loads(device.export())
    assert (file["games"], [(each["kind"], each["key"], each["deleted"]) for each in file["deleted"]]) == (
        [],
        [("games", "g", True)],
    )


@pytest.mark.parametrize("wrong_by", [-400, 0, 400])
def test_each_device_that_hears_of_a_deletion_keeps_the_thing_for_30_days_of_its_own(wrong_by):
    deleting, hearing = with_game(NEW_YEAR + wrong_by * DAY), with_game()
    deleting.delete("games", "g")
    assert (taken(hearing.take(deleting.export())), bin_of(hearing)) == ({"binned": 1}, [("g", 30)])
    hearing.clock += 29 * DAY
    assert (hearing.take(deleting.export())["offered"], bin_of(hearing)) == ([], [("g", 1)])
    hearing.clock += DAY
    assert bin_of(hearing) == []
    hearing.take(deleting.export())
    assert [row["text"] for row in hearing.values("bin")] == [None]


def test_an_emptied_deletion_still_holds_and_a_file_that_has_the_thing_offers_it_back():
    device = with_game()
    older = device.export()
    device.delete("games", "g")
    device.clock += 90 * DAY
    assert bin_of(device) == []
    assert (len(device.take(older)["offered"]), device.stores["games"], bin_of(device)) == (1, {}, [("g", 30)])


def test_bringing_back_reaches_the_device_that_deleted_however_fast_its_clock_is():
    fast, right = with_game(NEW_YEAR + 400 * DAY), with_game()
    fast.delete("games", "g")
    exchange(fast, right)
    right.restore("games", "g")
    exchange(fast, right)
    assert [list(device.stores["finished"]) for device in (fast, right)] == [["g"], ["g"]]


def test_a_game_that_is_played_on_elsewhere_after_its_deletion_stays():
    old, new = with_game(moves=2), with_game(NEW_YEAR + DAY, moves=2)
    old.delete("games", "g")
    new.finish("g")
    reports = exchange(old, new)
    assert ([list(device.stores["finished"]) for device in (old, new)], taken(reports[0])) == (
        [["g"]] * 2,
        {"games": 1},
    )


def test_a_wiped_device_deletes_nothing_elsewhere():
    device, wiped = with_game(), Device()
    exchange(device, wiped)
    assert [list(each.stores["games"]) for each in (device, wiped)] == [["g"], ["g"]]


def test_a_deleted_game_that_was_never_here_is_told_of_once():
    phone, other = Device(), Device()
    phone.delete("games", phone.keep(Record(played(players=[""]), "g")))
    assert [taken(other.take(phone.export())) for _ in range(2)] == [{"binned": 1}, {}]


def test_a_game_with_no_roll_goes_to_no_other_device_but_one_that_was_all_undone_does():
    phone = Device()
    phone.begin("")
    undone = phone.move(phone.begin("", "", realDice=True), "enter", box="ones", points="1", turn=None)["id"]
    phone.move(undone, "undo")
    assert [each["key"] for each in phone.things()] == [undone]
    assert [each["id"] for each in phone.values("unfinished") if each["hasEdits"]] == [undone]
