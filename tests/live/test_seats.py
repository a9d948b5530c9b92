"""Playing while others are away, and seats that change hands."""

from itertools import permutations

import pytest

from fivedice.live.limits import CLOSING_WAIT, HAND_OVER_WAIT, IDLE_WAIT, SLOW_WAIT
from fivedice.live.moving import is_spent
from support.games import refused
from support.network import SETTLED, Phone, key_of, lobby_of, table_of, take_turns


def same_record(network):
    network.run()
    return len({phone.record for phone in network.phones}) == 1


def test_the_mover_plays_a_whole_turn_with_everyone_away_the_very_first_too():
    network, host, *guests = lobby_of(3)
    for guest in guests:
        guest.go_away()
    host.do("start")
    for held in ([], [0, 1], [4]):
        host.do("roll", held=held)
    host.do("score", box="first")
    network.run(SETTLED)
    host.go_away()
    guests[0].come_back()
    network.run(SETTLED)
    assert guests[0].record == host.record
    assert guests[0].view["myTurn"]


def test_a_computers_turn_falls_to_the_next_person_and_the_last_one_to_whoever_is_there():
    network, host, guest = lobby_of(2)
    host.do("add_computer", level="good")
    host.do("start")
    network.run()
    take_turns(host, guest)
    assert ("computer" in host.actions, "computer" in guest.actions) == (True, False)
    take_turns(host)
    guest.do("roll", held=[])
    guest.do("score", box="second")
    network.run(CLOSING_WAIT - 1)
    assert ("computer" in host.actions, "computer" in guest.actions) == (False, True)
    network.run(1)
    assert "computer" in host.actions, "the guest's phone may be asleep, though still connected"
    guest.go_away()
    host.go_away()
    # Neither waits for the other, and it makes no difference who plays.
    for phone in (host, guest):
        while not phone.game.over:
            phone.do("computer")
    assert host.game.spelled == guest.game.spelled
    for phone in (host, guest):
        phone.come_back()
    assert same_record(network)
    assert (host.game.left, host.lost_moves, guest.lost_moves) == ({}, 0, 0)


def test_only_a_seat_that_has_been_away_for_the_whole_wait_can_be_handed_over():
    network, host, guest = table_of(2)
    network.run(5 * HAND_OVER_WAIT)
    assert "hand_over" not in guest.actions
    for absence in (HAND_OVER_WAIT - 1, HAND_OVER_WAIT - 1, HAND_OVER_WAIT):
        host.come_back()
        network.run(SETTLED)
        host.go_away()
        network.run(absence)
        assert ("hand_over" in guest.actions) == (absence == HAND_OVER_WAIT)
    guest.go_away()
    assert "hand_over" not in guest.actions, "it may be this device that is cut off"


def test_a_slow_table_waits_a_day_however_often_it_is_opened():
    network, host, guest = lobby_of(2)
    host.do("arrange", change="pace", slow=True)
    host.do("start")
    network.run(SETTLED)
    host.go_away()
    for is_late in (False, True):
        network.now += SLOW_WAIT // 2
        guest.reload()
        assert "hand_over" not in guest.actions, "the brokers may be about to bring the move"
        network.now -= SETTLED * 2 * (not is_late)
        network.run(SETTLED)
        assert ("hand_over" in guest.actions) == is_late
        network.now += SETTLED * 2


def test_at_a_quick_table_someone_idle_is_nudged_and_then_passed_over():
    network, host, guest = table_of(2)
    assert "nudge" not in guest.actions
    for answers in (True, False):
        network.run(IDLE_WAIT)
        assert "hand_over" not in guest.actions
        guest.do("nudge")
        network.run(SETTLED)
        if answers:
            host.do("roll", held=[])
        network.run(IDLE_WAIT)
        assert ("hand_over" in guest.actions) != answers
    assert host.greetings == ["nudge"] * 2
    host.reload()
    network.run(SETTLED)
    assert not {"hand_over", "nudge"} & set(guest.actions), "whoever comes back has their time again"
    network.run(IDLE_WAIT)
    guest.do("nudge")
    network.run(IDLE_WAIT)
    guest.do("hand_over")
    assert same_record(network)


@pytest.mark.parametrize("stand_in", [None, "good"])
def test_a_hand_over_beats_the_absent_players_moves_and_they_are_told_once(stand_in):
    network, host, guest, third = table_of(3)
    host.do("roll", held=[])
    network.run()
    host.go_away()
    host.do("roll", held=[0])
    host.do("score", box="first")
    network.run(HAND_OVER_WAIT)
    third.do("hand_over", computer=stand_in)
    host.come_back()
    assert same_record(network)
    assert host.game.left == {0: stand_in}
    assert (host.view["role"], host.lost_moves, host.view["standing"][0]["seat"]) == ("handed_over", 2, 2)
    host.do("acknowledge")
    assert host.lost_moves == 0
    take_turns(*[guest, third] * 2)
    assert host.game.over


@pytest.mark.parametrize("order", [*permutations(range(3))])
def test_of_rival_hand_overs_the_lowest_seats_wins_in_whatever_order_they_arrive(order):
    network, host, *guests = table_of(4)
    host.go_away()
    network.run(HAND_OVER_WAIT)
    for guest, level in zip(guests, ("casual", None, "perfect"), strict=True):
        guest.do("hand_over", computer=level)
    lists = [guest.table.own for guest in guests]
    for guest in guests:
        guest.go_away()
    network.stop("0")
    network.start("0")
    for number in order:
        guests[number].come_back()
        network.run(SETTLED)
    host.come_back()
    assert same_record(network)
    assert [guest.table.own for guest in guests] == lists
    assert (host.game.left, [guest.lost_moves for guest in guests]) == ({0: "casual"}, [0, 0, 0])
    assert not host.table.line.rewriters


def test_leaving_out_of_turn_takes_effect_at_ones_turn_and_the_last_person_may_go_too():
    network, host, guest, third = table_of(3)
    guest.do("quit", computer="good")
    network.run()
    assert (host.view["seats"][1]["presence"], host.game.left) == ("left", {})
    take_turns(host, third)
    assert host.game.left == {1: "good"}
    for phone in (host, third):
        phone.do("quit")
    assert same_record(network)
    assert not any(phone.view["mine"] for phone in network.phones)


def heir_of(phone):
    return key_of(f"heir-{phone.table.key}")


def take_seat(network, old):
    new = Phone.invited(network)
    network.run(SETTLED)
    return new, lambda: new.do("take_seat", heir=heir_of(old), key=key_of(new.table.key), secret=old.table.secret)


def offer(old):
    old.do("offer_seat", heir=heir_of(old))


def test_a_seat_moves_in_mid_turn_and_back_again_and_each_link_works_once():
    network, host, guest = table_of(2)
    host.do("roll", held=[])
    offer(host)
    (new, take), (_, take_again) = take_seat(network, host), take_seat(network, host)
    take()
    network.run(SETTLED)
    assert (host.view["role"], new.view["myTurn"], new.game.dice) == ("moved", True, host.game.dice)
    with refused("live_not_now"):
        host.do("roll", held=[])
    with refused("live_link_used"):
        take_again()
    new.do("score", box="first")
    offer(new)
    network.run(SETTLED)
    host.do("take_seat", heir=heir_of(new), key="back", secret=new.table.secret)
    take_turns(guest, host, guest)
    assert same_record(network)
    assert host.game.over
    assert not host.table.line.rewriters


@pytest.mark.parametrize("mover", [0, 1])
def test_a_seat_moves_in_the_lobby_by_a_link_alone(mover):
    network, *phones = lobby_of(2)
    network.stop("0")
    offer(old := phones[mover])
    phones[mover], take = take_seat(network, old)
    phones[mover].open(old.link(whole=True))
    take()
    network.start("0")
    network.run()
    assert (old.view["role"], [seat["me"] for seat in phones[mover].view["seats"]]) == ("moved", [not mover, mover])
    phones[0].do("start")
    network.run()
    take_turns(*phones, *phones)
    assert same_record(network)
    assert old.game.over


def test_a_private_link_is_called_used_only_once_it_is():
    network, host, _ = table_of(2)
    host.go_away()
    offer(host)
    (new, take), (other, _) = take_seat(network, host), take_seat(network, host)
    assert not is_spent(new.table, heir_of(host), host.table.secret), "the offer is still on the host's phone"
    new.open(host.link(whole=True))
    take()
    network.run()
    assert is_spent(other.table, heir_of(host), host.table.secret)


def test_of_two_browsers_that_open_one_link_at_once_one_gets_the_seat():
    network, host, _ = table_of(2)
    offer(host)
    both = [take_seat(network, host) for _ in range(2)]
    for _, take in both:
        take()
    assert same_record(network)
    assert sorted(phone.view["role"] for phone, _ in both) == ["seated", "watching"]


@pytest.mark.parametrize("played_on", [False, True])
def test_a_retired_keys_last_moves_stand_only_if_someone_has_played_on(played_on):
    network, host, guest = table_of(2)
    offer(host)
    new, take = take_seat(network, host)
    new.go_away()
    take()
    take_turns(host, *[guest] * played_on)
    new.come_back()
    assert same_record(network)
    assert (len(new.game.turns), host.lost_moves) == ((2, 0) if played_on else (0, 2))


@pytest.mark.parametrize("late_key", ["a", "b"])
def test_a_link_opened_again_by_a_browser_that_slept_takes_nothing_back(late_key):
    network, host, guest = table_of(2)
    offer(host)
    (new, take), (sleeper, _) = take_seat(network, host), take_seat(network, host)
    sleeper.go_away()
    take()
    take_turns(new, guest, new)
    sleeper.do("take_seat", heir=heir_of(host), key=late_key, secret=host.table.secret)
    sleeper.do("roll", held=[])
    sleeper.come_back()
    assert same_record(network)
    assert len(guest.game.turns) == 3
    assert (sleeper.lost_moves, new.lost_moves) == (1, 0)


def test_a_hand_over_that_reached_nobody_does_not_undo_a_game_that_went_on_without_its_author():
    network, host, guest, third = table_of(3)
    host.go_away()
    network.run(HAND_OVER_WAIT)
    network.loss = 1
    guest.do("hand_over")
    network.loss = 0
    guest.go_away()
    host.come_back()
    take_turns(host)
    network.run(HAND_OVER_WAIT)
    third.do("hand_over")
    take_turns(third, host, third)
    guest.come_back()
    assert same_record(network)
    assert (host.game.over, host.game.left, guest.lost_moves) == (True, {1: None}, 1)
    assert not host.table.line.rewriters
