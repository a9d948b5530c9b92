"""Getting every list to everyone, and then keeping quiet."""

from collections import Counter

import pytest

from fivedice.live.limits import GREETING_GAP
from support.network import SETTLED, Phone, table_of, take_turns
from support.simulation import play_through_faults


@pytest.mark.slow
def test_games_through_every_fault_end_the_same_everywhere():
    # Every eighth game has a whole sheet. It takes longer and meets no more faults, so one of those is enough.
    seeds = [0, *(seed for seed in range(14) if seed % 8)]
    counts = sum(map(play_through_faults, seeds), Counter())
    assert all(counts[fault] for fault in ("lost", "repeated", "cut off", "hand-overs", "moves set aside"))


def test_a_move_costs_one_list_and_a_note_from_each_and_then_nothing():
    network, host, *_ = table_of(6)
    before = network.counts["sent"]
    host.do("roll", held=[])
    assert network.run()
    assert network.counts["sent"] - before == 1 + 6


def test_any_one_broker_is_enough_and_whoever_has_two_is_a_bridge():
    network, host, guest, third = table_of(3, brokers=2)
    host.disconnect("0")
    guest.disconnect("1")
    take_turns(host, guest, third)
    assert len({phone.record for phone in network.phones}) == 1


def test_one_device_refills_an_empty_broker_with_everyones_lists():
    network, host, guest, third = table_of(3)
    take_turns(host, guest)
    network.stop("0")
    host.go_away()
    guest.go_away()
    network.start("0")
    network.run(SETTLED)
    third.go_away()
    latecomer = Phone.invited(network)
    network.run()
    assert latecomer.record == guest.record


def test_a_move_is_sent_ever_more_slowly_until_a_broker_takes_it():
    network, host, guest = table_of(2)
    network.loss, before = 1, network.counts["sent"]
    host.do("roll", held=[])
    network.run(600_000)
    assert host.view["unsent"]
    assert host.view["seats"][1]["presence"] == "away", "a device that doesn't answer is away"
    assert 10 < network.counts["sent"] - before < 40
    network.loss = 0
    assert network.run()
    assert guest.record == host.record
    assert (host.view["unsent"], host.view["seats"][1]["presence"]) == (False, "here")


def test_greetings_still_pass_after_a_clock_is_set_back():
    network, host, guest = table_of(2)
    network.now += 3_600_000
    host.do("greet", greeting="hi")
    network.run()
    network.now -= 3_000_000
    host.reload()
    network.run()
    host.do("greet", greeting="gl")
    network.run()
    assert guest.greetings == ["hi", "gl"]


def test_holds_and_greetings_pass_once_and_are_no_entries():
    network, host, guest = table_of(2, brokers=3)
    watcher = Phone.invited(network)
    host.do("roll", held=[])
    network.run()
    entries = host.table.own.entries
    host.do("hold", held=[0, 3])
    for greeting in ("hi", "gl", "free chat"):
        host.do("greet", greeting=greeting)
        network.run(GREETING_GAP // 2 + 1)
    network.run()
    assert (guest.view["held"], guest.greetings, watcher.greetings, host.greetings) == ((0, 3), ["hi"], ["hi"], ["hi"])
    assert (host.table.own.entries, host.view["watchers"], "greet" in watcher.actions) == (entries, 1, False)
    host.do("roll", held=[0, 3])
    network.run()
    assert guest.view["held"] is None
