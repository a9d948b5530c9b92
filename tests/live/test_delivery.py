"""Getting every list to everyone, and then keeping quiet."""

from collections import Counter

import pytest

from fivedice.live.limits import END_AWAITED, GREETING_GAP, HAND_OVER_WAIT, SETTLING
from support.network import SETTLED, Phone, table_of, take_turns
from support.simulation import play_through_faults


@pytest.mark.slow
def test_games_through_every_fault_end_the_same_everywhere():
    # Every eighth game has a whole sheet. It takes longer and meets no more faults, so one of those is enough.
    seeds = [0, *(seed for seed in range(10) if seed % 8)]
    counts = sum(map(play_through_faults, seeds), Counter())
    assert all(counts[fault] for fault in ("lost", "repeated", "cut off", "links", "hand-overs", "moves set aside"))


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


@pytest.mark.parametrize("stores", [True, False])
def test_a_move_is_sent_only_once_a_broker_gives_it_back_from_its_store(stores):
    network, host, guest = table_of(2)
    guest.go_away()
    network.stores = stores
    take_turns(host)
    assert host.view["unsent"] != stores
    assert host.view["status"][0]["key"] == ("live.waitingFor" if stores else "live.notDelivered")
    assert host.view["passOn"]["isMain"], "a stored move tells nobody that it is their turn"
    assert "greet" not in host.actions
    network.run(HAND_OVER_WAIT)
    assert ("hand_over" in host.actions) == stores, "nobody is passed over for a move that they can't have"
    host.do("shared")
    assert not host.view["unsent"]


def test_a_move_made_while_the_broker_hangs_is_soon_shown_as_not_delivered():
    network, host, _ = table_of(2)
    network.hangs = True
    host.do("roll", held=[])
    host.do("score", box="first")
    assert host.view["passOn"] is None
    network.run(SETTLING)
    assert (host.view["status"][0]["key"], host.view["passOn"]["isMain"]) == ("live.notDelivered", True)


@pytest.mark.parametrize("late", [500, 5000])
def test_a_returning_player_overwrites_nothing_however_late_the_retained_messages_come(late):
    network, host, guest, third = table_of(3)
    third.go_away()
    take_turns(host, guest)
    for phone in (host, guest):
        phone.go_away()
    network.late = late
    third.come_back()
    network.run()
    assert third.record == guest.record


@pytest.mark.parametrize("people", [2, 3])
def test_a_game_played_to_its_end_keeps_its_result_though_the_broker_forgot_the_last_turn(people):
    network, *others, finisher = table_of(people)
    take_turns(*others, finisher, *others)
    for phone in others:
        phone.go_away()
    take_turns(finisher)
    result = finisher.record
    finisher.go_away()
    network.stop("0")
    network.start("0")
    for phone in others:
        phone.come_back()
    network.run(HAND_OVER_WAIT + SETTLED)
    others[0].do("hand_over")
    network.run()
    assert others[0].game.over
    assert finisher.view["listedUntil"] == finisher.table.ended[1] + END_AWAITED
    finisher.come_back()
    network.run()
    assert {phone.record for phone in network.phones} == {result}
    assert "listedUntil" not in finisher.view


def test_an_end_stays_on_the_broker_for_whoever_lacks_it_while_the_others_play_on():
    network, host, *guests = table_of(3)
    take_turns(host, *guests, host)
    host.go_away()
    take_turns(*guests)
    result = guests[0].record
    for _ in range(2):
        for guest in guests:
            guest.do("rematch")
            network.run(SETTLED)
        if "start" in guests[0].actions:
            guests[0].do("start")
            network.run(SETTLED)
        take_turns(*2 * sorted(guests, key=lambda guest: guest.table.seat))
    host.come_back()
    network.run()
    assert host.record == result


@pytest.mark.parametrize("together", [True, False])
def test_the_brokers_are_cleared_once_everyone_has_the_end(together):
    network, host, guest = table_of(2, brokers=2)
    take_turns(host, guest, host)
    if not together:
        host.go_away()
        take_turns(guest)
        for leaves, comes in ((guest, host), (host, guest)):
            leaves.go_away()
            assert all(network.retained.values())
            assert "listedUntil" in guest.view
            comes.reload(quiet=True)
            network.run()
    else:
        take_turns(guest)
    assert network.run()
    assert (host.record, "listedUntil" in guest.view) == (guest.record, False)
    assert network.retained == {"0": {}, "1": {}}


def test_the_home_screen_fetches_and_delivers_without_being_seen():
    network, host, guest = table_of(2)
    guest.go_away()
    host.go_away()
    take_turns(host)
    for phone in (host, guest):
        phone.reload(quiet=True)
        network.run()
    assert (guest.view["myTurn"], host.view["unsent"]) == (True, False)
    host.reload()
    network.run(SETTLED)
    assert host.view["seats"][1]["presence"] == "away"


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
