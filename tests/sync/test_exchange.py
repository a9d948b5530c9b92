"""Two devices come to hold the same things, whatever the brokers do."""

import pytest

from fivedice.sync.digests import LARGEST_THING
from fivedice.sync.exchange import PARCEL_SIZE
from support.games import ask
from support.sync_network import Device, Network, games, pair_up


def test_a_thousand_games_move_within_the_brokers_limit_and_both_show_progress():
    network, shares = Network(), set()
    old, new = Device(network, games(range(1000)), owner="Mei"), Device(network)
    pair_up(old, new)

    def is_done():
        shares.update((each, each.view["tally"][way], each.view["total"]) for each, way in ways)
        return old.phase == new.phase == "done"

    ways = [(old, "sent"), (new, "received")]
    network.until(is_done, seconds=15)
    assert (new.things, len(new.taken), old.taken, new.about) == (old.things, 1000, [], {"owner": "Mei"})
    assert network.brokers["broker0"].dropped == 0
    assert {(each, done, 1000) for each in (old, new) for done in (120, 480, 1000)} <= shares


def test_only_what_the_other_lacks_is_sent_and_equal_devices_need_a_few_messages():
    network = Network()
    one, other = (Device(network, games([*range(5000), own], size=5)) for own in (7000, 8000))
    pair_up(one, other)
    network.finish(one, other)
    assert (one.taken, other.taken) == (["g8000"], ["g7000"])
    assert sum(len(send["text"]) for _, send, _ in network.sent) < 50_000

    network.sent.clear()
    one.call()
    other.call()
    network.finish(one, other)
    network.run(60)
    assert (len(one.taken), len(other.taken)) == (1, 1)
    assert len(network.sent) <= 10


def test_a_listing_too_long_for_one_message_goes_in_parts():
    network = Network()
    one, other = (Device(network, games(range(first, first + 16_000), size=5)) for first in (0, 600))
    pair_up(one, other)
    network.finish(one, other)
    assert (one.things == other.things, len(one.taken), len(other.taken)) == (True, 600, 600)
    assert PARCEL_SIZE < max(len(send["text"]) for _, send, _ in network.sent) < PARCEL_SIZE + 1000


def test_a_damaged_thing_is_sent_once_and_one_too_large_is_counted():
    network = Network()
    one, other = Device(network, {"a": "damaged", "b": "x" * (LARGEST_THING + 1), "c": "c"}), Device(network)
    pair_up(one, other)
    network.finish(one, other)
    assert (sorted(other.taken), one.view["tally"]["tooLarge"]) == (["a", "c"], 1)


def test_a_digest_leaves_out_accuracy_and_what_lies_in_the_bin():
    game, mark = {"kind": "games", "key": "g", "text": "1"}, {"stamp": 5, "deleted": True}
    same = [game, game | {"accuracy": [90]}], [game | {"mark": mark}, game | {"mark": mark, "text": None}]
    others = [game | {"text": "2"}, game | {"key": "h"}, game | {"mark": mark | {"deleted": False}}]
    assert [len(set(ask("sync_digests", things=things))) for things in same] == [1, 1]
    assert len(set(ask("sync_digests", things=[*same[0], *same[1], *others]))) == 5


@pytest.mark.parametrize("cut", ["broker", "sender reloads", "receiver reloads", "sender sleeps", "receiver sleeps"])
def test_after_a_cut_it_goes_on_without_sending_everything_again(cut):
    network = Network()
    old, new = Device(network, games(range(800))), Device(network)
    pair_up(old, new)
    network.until(lambda: len(new.things) >= 400)
    assert new.about == {"owner": ""}
    struck, waiting = (old, new) if "sender" in cut else (new, old)
    if cut == "broker":
        network.switch("broker0", False)
        network.run(20)
        network.switch("broker0", True)
    elif "reloads" in cut:
        struck.reload()
    else:
        struck.is_frozen = True
        network.run(120)
        assert (waiting.view["isQuiet"], waiting.redials) == (True, 1)
        struck.thaw()
    network.finish(old, new, seconds=15)
    assert (new.things, len(new.taken)) == (old.things, 800)
    assert sum(len(load["things"]) for *_, load in network.sent if load) <= 800 + 2 * 120


@pytest.mark.parametrize("tells", [True, False], ids=["closes", "goes silent"])
def test_a_load_takes_one_broker_and_survives_its_death(tells):
    network = Network(brokers=3)
    network.brokers["broker1"].delay = (1, 2)
    old, new = Device(network, games(range(800))), Device(network)
    pair_up(old, new)
    network.until(lambda: len(new.things) >= 400)
    assert {tuple(send["brokers"]) for _, send, load in network.sent if load} == {("broker1",)}
    if tells:
        network.switch("broker1", False)
    network.brokers["broker1"].is_up = False
    network.finish(old, new, seconds=15)
    assert new.things == old.things


def test_two_apps_on_one_phone_get_through_by_taking_turns():
    """The one that goes behind runs on for two seconds, and then its connection is dead."""
    network = Network()
    safari, app = Device(network, games(range(300)), ["table"]), Device(network, installed=True)
    code = safari.invite()
    safari.is_frozen = True
    app.join(code)
    front, behind = app, safari
    for _ in range(6):
        network.run(10)
        front, behind = behind, front
        front.thaw()
        network.run(2)
        behind.is_frozen = True
        if front.phase == "asking":
            network.run(3)
            front.answer(moving=front.view["guests"][0]["moving"])
    assert (app.things, app.seats, safari.seats, safari.leaving) == (safari.things, {"table"}, set(), {})
    assert (safari.phase, app.phase, app.view["mayShareAPhone"]) == ("done", "done", True)


def test_seats_go_only_for_good_and_never_in_place_of_the_others_own():
    network = Network()
    old, new = Device(network, seats=["a", "b"]), Device(network, seats=["b", "c"])
    pair_up(old, new)
    network.finish(old, new)
    assert (old.seats, new.seats) == ({"a", "b"}, {"b", "c"})

    old.call(moving=True)
    new.call()
    network.finish(old, new)
    assert (old.seats, old.leaving, new.seats) == ({"b"}, {}, {"a", "b", "c"})
    assert [old.view["tally"]["seatsGiven"], old.view["tally"]["seatsKept"], new.view["tally"]["seatsTaken"]] == [1] * 3
    assert not old.pairs()[0]["moving"]


@pytest.mark.parametrize("seed", range(25))
def test_with_loss_reordering_copies_and_cuts_both_end_with_everything_and_a_seat_is_never_in_two_places(seed):
    network = Network(seed, brokers=1 + seed % 2, loss=0.25, doubling=0.2, delay=(10, 2500))
    chance, seats = network.chance, {"a", "b", "c"}
    held = [games(chance.sample(range(30), 20), size=50_000) | {"both": word} for word in ("x", "y")]
    old, new = Device(network, held[0], seats), Device(network, held[1], ahead=chance.randint(-40, 40) * 86_400_000)
    pair_up(old, new, moving=True)

    def is_done():
        assert not old.seats & new.seats
        assert old.seats | new.seats | set(old.leaving) == seats
        return old.phase == new.phase == "done"

    for _ in range(4):
        network.run(chance.uniform(1, 25), is_done)
        device, cut = chance.choice([old, new]), chance.choice(["reload", "sleep", "broker"])
        if {old.phase, new.phase} & {"done"}:
            break
        if cut == "reload":
            device.reload()
        elif cut == "sleep":
            device.is_frozen = True
            network.run(chance.uniform(1, 30), is_done)
            device.thaw()
        else:
            network.switch("broker0", False)
            network.run(chance.uniform(1, 30), is_done)
            network.switch("broker0", True)
    network.until(is_done)
    assert old.things == new.things == held[0] | held[1] | {"both": "x y"}
    assert (old.seats, old.leaving, new.seats) == (set(), {}, seats)
    assert sum(broker.dropped for broker in network.brokers.values()) == 0
