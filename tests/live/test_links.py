"""Tables with no broker at all, which links alone carry."""

import json
import random
from dataclasses import replace

import pytest

from fivedice import PRESETS
from fivedice.live import invitations
from fivedice.live.limits import SLOW_WAIT
from fivedice.live.lists import read_list
from fivedice.live.stored import read_table
from fivedice.live.table import with_list
from support.chat import LONG_NAMES, Chat
from support.games import FIXTURES
from support.network import NAMES, TWO_BOXES, Network, Phone, shared_record
from support.sheets import made_up


@pytest.mark.parametrize(("people", "most"), [(2, 700), pytest.param(6, 1600, marks=pytest.mark.slow)])
def test_the_newest_link_is_enough_from_the_invitation_to_the_end_of_a_rematch(people, most):
    chat = Chat(PRESETS["yatzy"], LONG_NAMES[:people])
    chat.play()
    first = chat.finisher.record
    chat.rematch()
    assert chat.finisher.view["names"][-1] == LONG_NAMES[0]
    assert {shared_record(phone.table.previous) for phone in chat.phones} == {first}
    chat.play(turns=people + 1)
    assert chat.longest <= most


@pytest.mark.parametrize("seed", range(3))
def test_links_that_are_old_repeated_or_out_of_order_do_no_harm(seed):
    chat = Chat(made_up(seed), NAMES[:3], computers=1, seed=seed)
    chat.play()
    for phone in [*chat.phones, Phone.invited(chat.network)]:
        for code in random.Random(seed).sample(chat.codes * 2, 2 * len(chat.codes)):
            phone.open(code)
        assert phone.record == chat.finisher.record
        assert not phone.notices


def test_each_is_offered_the_button_while_the_others_may_lack_their_last_word():
    chat = Chat(TWO_BOXES, NAMES[:2])
    host, guest = chat.phones
    chat.play(turns=1)
    assert host.view["passOn"] == {
        "label": {"key": "passOn.tell", "seat": 1},
        "isMain": True,
        "says": [{"key": "passOn.turn", "seat": 1, "values": {"round": 1, "rounds": 2}}],
        "scores": [
            {"seat": seat, "name": NAMES[seat], "computer": None, "total": host.game.totals[seat]} for seat in (0, 1)
        ],
    }
    guest.open(chat.codes[-1])
    assert guest.view["passOn"] is None
    chat.play()
    host.open(guest.link())
    assert "listedUntil" in guest.view
    assert guest.view["passOn"]["label"] == host.view["passOn"]["label"] == {"key": "passOn.result"}
    guest.open(host.link())
    assert (guest.view["passOn"], "listedUntil" in guest.view) == (None, False)


def test_a_link_that_leaves_a_gap_says_whom_to_ask_and_their_whole_link_fills_it():
    chat = Chat(TWO_BOXES, [f"{number}{'名' * 59}" for number in range(6)])
    chat.play(turns=8)
    watcher, sender = Phone.invited(chat.network), chat.phones[1]
    assert watcher.open(chat.codes[-1]) == "1" + "名" * 11
    assert watcher.view["phase"] == "searching"
    assert watcher.open(sender.link(whole=True)) is None
    assert watcher.open(chat.codes[-1]) is None
    assert watcher.record == sender.record


def test_a_watcher_who_was_never_sent_the_end_follows_to_the_next_game():
    chat = Chat(TWO_BOXES, NAMES[:2])
    watcher = chat.read(Phone.invited(chat.network))
    chat.play()
    chat.rematch()
    assert chat.read(watcher).record == chat.finisher.record


def test_with_no_broker_a_quick_table_waits_a_day_and_a_hand_over_travels_by_link():
    chat = Chat(TWO_BOXES, NAMES[:3])
    host, _, third = chat.phones
    chat.play(turns=1)
    for wait in (SLOW_WAIT - 1, 1):
        assert "hand_over" not in host.actions
        chat.network.now += wait
    host.do("hand_over", computer="good")
    chat.post(host)
    chat.play()
    assert (third.game.over, third.game.left) == (True, {1: "good"})


def test_a_hand_over_made_without_the_newest_link_undoes_nobodys_turn():
    chat = Chat(TWO_BOXES, NAMES[:3])
    host, *guests = chat.phones
    chat.play(turns=3)
    chat.network.now += SLOW_WAIT
    assert host.view["status"] == [{"key": "live.noNews", "seat": 1}]
    host.do("hand_over", computer="good")
    chat.post(chat.read(host))
    assert [chat.read(phone).lost_moves for phone in guests] == [0, 0]
    assert (host.game.left, host.view["myTurn"]) == ({}, True)


def test_a_guest_whom_the_start_left_out_is_told_and_has_nothing_to_send():
    host = Phone.hosting(network := Network(brokers=0), "Mei", TWO_BOXES)
    invitation, guests = host.link(), [Phone.invited(network) for _ in range(2)]
    for guest, name in zip(guests, ("Ann", "Bo"), strict=True):
        guest.open(invitation)
        guest.do("join", name=name)
    host.open(guests[1].link())
    host.do("start")
    guests[0].open(host.link())
    assert (guests[0].view["standing"], guests[0].view["unsent"]) == ([{"key": "live.beganWithout"}], False)


@pytest.mark.parametrize("order", [1, -1])
def test_of_two_who_ask_for_a_rematch_apart_one_is_told_to_send_again_or_joins(order):
    chat = Chat(TWO_BOXES, NAMES[:2])
    chat.play()
    chat.read(chat.phones[0])
    for phone in chat.phones[::order]:
        phone.do("rematch")
        chat.post(phone)
    [sender] = [phone for phone in chat.phones if chat.read(phone).view["unsent"]]
    assert sender.table.line or sender.view["status"][0]["key"] == "live.askedToo"
    chat.post(sender)
    assert any(chat.read(phone).table.line for phone in chat.phones)


def test_a_finisher_who_leaves_the_next_lobby_still_has_the_end_to_pass_on():
    chat = Chat(TWO_BOXES, NAMES[:2])
    host, guest = chat.phones
    chat.play()
    guest.do("rematch")
    guest.do("quit")
    assert (guest.view["phase"], guest.view["passOn"]["label"]["key"]) == ("closed", "passOn.result")
    assert "listedUntil" in guest.view
    host.open(guest.link())
    assert host.game.over


def test_a_list_that_another_release_spelled_differently_goes_as_it_is():
    chat = Chat(TWO_BOXES, NAMES[:2])
    host, own = chat.phones[0], chat.phones[0].table.own
    odd = read_list(own.key, own.text.replace('"entries"', '"later":1,"entries"'), "")
    host.table = with_list(replace(host.table, lists=tuple(set(host.table.lists) - {own})), odd)
    watcher = Phone.invited(chat.network)
    watcher.open(host.link(whole=True))
    assert odd.text in [held.text for held in watcher.table.lists]


def test_lists_with_any_digit_changed_are_read_or_left_out():
    chat, chance = Chat(TWO_BOXES, NAMES[:2]), random.Random(0)
    chat.play()
    [part] = invitations.decode(chat.codes[-1]).parts
    changed = (part.number ^ 1 << chance.randrange(part.number.bit_length()) for _ in range(150))
    assert {replace(part, number=number).lists(()) is None for number in changed} == {True, False}


def test_version_4_lists_and_version_6_codes_still_open():
    """A slow table that a guest started, and a computer ended."""
    released = json.loads((FIXTURES / "live-4.json").read_text(encoding="utf-8"))
    network = Network(brokers=0)
    network.now += 3_000_000
    watcher, host = Phone.invited(network), Phone(network, read_table(released["withoutTheEnd"]))
    assert (watcher.open(released["endCode"]), host.open(released["rematchCode"])) == (None, None)
    assert watcher.record == host.record == shared_record(read_table(released["finisher"]).previous)
    assert (host.record, host.view["slow"], host.view["calls"]) == (released["record"], True, "rematch")
