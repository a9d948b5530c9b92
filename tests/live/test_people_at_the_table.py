"""Who sits in each seat, and when each device says that the game was played."""

from dataclasses import replace

import pytest

from fivedice.live import seating
from fivedice.views.live_board import record_of
from support.network import A_DAY, SETTLED, Phone, lobby_of, take_turns

SENDERS = {"Al": "0123456789ab 1 tiger", "Bo": "ba9876543210 7 penguin"}


def test_an_id_and_a_look_reach_everyone_and_stay_through_a_rematch():
    network, host = lobby_of(1)
    for name, sender in SENDERS.items():
        guest = Phone.invited(network)
        network.run(SETTLED)
        guest.do("join", name=name, sender=sender)
        network.run(SETTLED)
    expected = {
        "Mei": (None, None),
        "Al": ("0123456789ab", {"colour": 1, "face": "tiger"}),
        "Bo": ("ba9876543210", {"colour": 7, "face": "penguin"}),
    }

    def check_seats():
        network.run(SETTLED)
        for phone in network.phones:
            assert {seat["name"]: (seat["sent"], seat["look"]) for seat in phone.view["seats"]} == expected

    check_seats()
    host.do("start")
    check_seats()
    take_turns(*network.phones * 2)
    for phone in network.phones:
        phone.do("rematch")
        network.run(SETTLED)
    check_seats()
    assert next((player.name, player.person) for player in host.game.players) == ("Al", "0123456789ab")


@pytest.mark.parametrize("days", [30, -30])
def test_a_hosts_wrong_clock_dates_the_game_for_nobody_else(days, monkeypatch):
    started = seating.started

    def by_a_wrong_clock(table, lobby, moment):
        return started(table, lobby, replace(moment, now=moment.now + days * A_DAY))

    monkeypatch.setattr(seating, "started", by_a_wrong_clock)
    network, host = lobby_of(1)
    network.now += 100 * A_DAY
    came, guest = network.now, Phone.invited(network)
    network.run(SETTLED)
    guest.do("join", name="Bo")
    network.run(SETTLED)
    host.do("start")
    network.run(SETTLED)
    take_turns(host, guest, host, guest)
    record = record_of(guest.table, guest.table.line)
    assert abs(guest.table.line.start.time - came) > 29 * A_DAY
    assert came <= record.started <= record.updated <= network.now
