"""A Champion at a live table, and who may see the meter there."""

import json

import pytest

from fivedice.live import lists
from fivedice.views.live_board import board_view, record_of
from support.games import refused
from support.network import SETTLED, Phone, lobby_of, table_of, take_turns


def meter(phone) -> dict:
    table = phone.table
    return board_view(table, table.line, record_of(table, table.line), is_mover=False)["meter"]


def version(phone) -> int:
    return json.loads(phone.table.own.text)["v"]


@pytest.mark.parametrize("level", ["perfect", "champion"])
def test_only_a_champions_choices_can_be_made_beforehand(level):
    network, host, guest = lobby_of(2)
    host.do("add_computer", level=level)
    host.do("start")
    network.run(SETTLED)
    take_turns(host, guest)
    assert "roll" not in host.actions
    host.do("computer")
    assert ("score" in host.actions, "score" in guest.actions) == (level == "champion", False)
    if level == "champion":
        host.do("score", box=next(iter(host.game.offers)))
    take_turns(host, guest)
    while not guest.game.over:
        guest.do("computer")
    network.run(SETTLED)
    assert host.record == guest.record


def test_only_a_list_that_names_a_champion_asks_an_older_page_to_update(monkeypatch):
    _, host, guest = lobby_of(2)
    host.do("add_computer", level="perfect")
    assert version(host) == 1
    host.do("add_computer", level="champion")
    assert (version(host), version(guest)) == (2, 1)
    _, _, second, third = table_of(3)
    second.do("quit", computer="good")
    third.do("quit", computer="champion")
    assert (version(second), version(third)) == (1, 2)
    monkeypatch.setattr(lists, "VERSION", 1)
    with refused("live_newer"):
        lists.read_message(third.table.own.text)


def test_a_host_who_bars_the_coach_bars_the_meter():
    _, *phones = table_of(2)
    assert [meter(phone) for phone in phones] == [{"unavailable": "host", "toMark": []}] * 2


def test_each_device_marks_its_own_seat_on_anyones_turn_while_it_plays():
    network, host, guest, leaver = lobby_of(3)
    host.do("arrange", change="coach", coach=True)
    host.do("start")
    watcher = Phone.invited(network)
    network.run(SETTLED)
    leaver.do("quit", computer="good")
    assert [meter(phone)["toMark"] for phone in (host, guest, leaver, watcher)] == [[0], [1], [], []]
    guest.do("mark_helped")
    assert meter(guest) == meter(watcher) == {"unavailable": None, "toMark": []}


def test_whoever_rolls_for_a_computer_can_drop_it_for_everyone():
    network, host, guest = lobby_of(2)
    host.do("add_computer", level="good")
    host.do("start")
    network.run(SETTLED)
    assert "drop_computer" not in host.actions
    take_turns(host, guest)
    assert "drop_computer" not in guest.actions
    host.do("drop_computer")
    network.run(SETTLED)
    assert (version(host), version(guest)) == (3, 1)
    take_turns(host, guest)
    assert host.record == guest.record
    assert (guest.game.over, guest.game.dropped) == (True, [2])
