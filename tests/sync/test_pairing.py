"""Who is let in, and what the others are told."""

import json
from urllib.parse import quote

import pytest

from fivedice.live import invitations
from fivedice.sync import devices
from support.games import ask, refused
from support.sync_network import SAFARI, Device, Network, games, pair_up

HOUR = 3_600_000
LINE = f"{SAFARI} Line/14.1.0"


@pytest.fixture
def network():
    return Network()


@pytest.fixture
def old(network):
    return Device(network, games(range(3)), owner="Mei")


@pytest.fixture
def new(network):
    return Device(network, owner="阿明", ahead=-400 * 24 * HOUR)


@pytest.fixture
def paired(network, old, new):
    code = pair_up(old, new)
    network.finish(old, new)
    return code


def test_until_it_allows_the_first_device_says_only_wait_and_both_show_the_same_digits(network, old, new):
    new.join(old.invite())
    network.run(30)
    [guest] = old.view["guests"]
    assert (guest["digits"], guest["device"]["owner"], new.view["isQuiet"]) == (new.view["digits"], "阿明", False)
    said = [json.loads(send["text"]) for sender, send, _ in network.sent if sender is old]
    assert {(*each, each["answer"]) for each in said} == {("kind", "version", "sender", "to", "answer", "wait")}
    assert new.pairs() == old.pairs() == []


def test_of_two_who_knock_only_the_one_allowed_gets_in(network, old, new):
    stranger, other, code = Device(network), Device(network), old.invite()
    for device in (stranger, new, other):
        device.join(code)
        network.run(2)
    first = old.view["guests"][0]["key"]
    for kind in ("decline", "decline", "allow"):
        old.step({"kind": kind, "guest": first})
    network.run(2)
    old.answer()
    network.finish(old, new)
    network.run(10)
    assert (new.things, stranger.things, other.things) == (old.things, {}, {})
    assert (stranger.view["refusal"], other.view["refusal"], len(old.pairs())) == ("declined", "used", 1)


def test_a_used_link_says_so_even_beside_a_newer_one(network, old, new, paired):
    old.invite()
    late = Device(network)
    late.join(paired)
    network.run(5)
    assert (late.view["refusal"], old.phase) == ("used", "inviting")
    assert (new.standing(paired), old.standing(paired), late.standing(paired)) == ("used", "own", "new")
    with refused("sync_link_used"):
        new.join(paired)


@pytest.mark.parametrize(("ahead", "lets_in"), [(HOUR - 20_000, True), (HOUR, False), (-HOUR, False)])
def test_a_link_lasts_an_hour_by_the_inviters_clock(network, old, new, ahead, lets_in):
    code = old.invite()
    old.ahead = ahead
    new.join(code)
    network.run(5)
    assert (old.phase, new.phase) == (("asking", "knocking") if lets_in else ("refused", "refused"))
    assert old.view["refusal"] == new.view["refusal"] == (None if lets_in else "expired")


def test_allow_comes_too_late_once_the_hour_is_over(network, old, new):
    new.join(old.invite())
    network.run(5)
    guest, old.ahead = old.view["guests"][0]["key"], HOUR
    old.step({"kind": "allow", "guest": guest})
    network.run(5)
    assert (new.view["refusal"], new.things, old.pairs()) == ("expired", {}, [])


def test_a_link_outlasts_reloads_and_a_second_tap(network, old, new):
    code = old.invite()
    old.reload()
    assert old.view["code"] == code
    old.leave()
    new.join(code)
    network.run(10)
    assert (new.view["isQuiet"], new.standing(code)) == (True, "joining")
    digits = new.view["digits"]
    new.join(code)
    assert old.invite() != code
    network.run(5)
    assert [guest["digits"] for guest in old.view["guests"]] == [digits]
    new.leave()
    old.answer()
    network.run(5)
    new.reload()
    network.finish(old, new)


def test_a_pair_needs_a_tap_on_each_and_a_reload_afterwards_asks_for_nothing(network, old, new, paired):
    old.things |= games([9])
    old.call()
    network.run(30)
    assert (old.phase, old.view["isQuiet"], "g9" in new.things) == ("calling", True, False)
    new.reload()
    assert new.meeting is None
    new.call()
    network.finish(old, new)
    assert (new.things, new.pairs()[0]["device"]["owner"]) == (old.things, "Mei")


def test_a_pair_also_meets_if_both_show_a_link(network, old, new, paired):
    old.things |= games([9])
    old.invite()
    new.invite()
    network.finish(old, new)
    assert new.things == old.things


def test_pairing_again_makes_no_second_pair(network, old, new, paired):
    pair_up(new, old)
    network.finish(old, new)
    assert (len(old.pairs()), len(new.pairs())) == (1, 1)


@pytest.mark.parametrize("inviter_ends", [True, False])
def test_either_can_end_a_pair_and_the_other_is_told(network, old, new, paired, inviter_ends):
    ender, other = (old, new) if inviter_ends else (new, old)
    ender.end_pair()
    other.things |= games([9])
    other.call()
    ender.invite()
    network.run(10)
    assert (ender.pairs(), other.view["refusal"], other.pairs()[0]["endedThere"]) == ([], "ended", True)
    assert ender.things == games(range(3))
    with refused("sync_no_pair"):
        other.call()


def test_messages_played_back_begin_nothing(network, old, new, paired):
    recorded = [(send, load) for sender, send, load in network.sent if sender is new]
    new.leave()
    old.call()
    for send, load in recorded:
        old.hear("broker0", send, load)
    network.run(10)
    assert old.phase == "calling"


def test_nonsense_is_passed_over_and_another_version_is_named(network, old, new):
    new.join(old.invite())
    [(_, knock, _)] = network.sent
    for text in ("", "[]", '{"version": 1, "sender": "s", "kind": "call"}'):
        old.hear("broker0", knock | {"text": text}, None)
    assert old.phase == "inviting"
    old.hear("broker0", knock | {"text": '{"version": 2, "sender": "s"}'}, None)
    answer = network.sent[-1][1]
    assert json.loads(answer["text"])["answer"] == "other_version"
    newer = {"version": 2, "sender": "s", "to": json.loads(knock["text"])["sender"]}
    new.hear("broker0", answer | {"text": json.dumps(newer)}, None)
    assert new.view["refusal"] == "newer"


@pytest.mark.parametrize(
    ("agent", "installed", "moving"), [(SAFARI, False, False), (LINE, False, True), (SAFARI, True, True)]
)
def test_leaving_line_or_joining_from_the_home_screen_looks_like_a_move(network, agent, installed, moving):
    first, second = Device(network, agent=agent), Device(network, installed=installed)
    second.join(first.invite())
    network.run(2)
    assert first.view["guests"][0]["moving"] == moving


def test_an_ipad_is_told_from_a_mac():
    browser = {"owner": " A\u202e ", "userAgent": "Mozilla/5.0 (Macintosh)", "isInstalled": False}
    found = [devices.describe("d", browser | {"hasTouch": touch}) for touch in (True, False)]
    assert [(each["model"], each["owner"]) for each in found] == [("ipad", "A"), ("mac", "A")]


def test_a_link_is_read_as_chats_pass_it_on(old):
    code = old.invite()
    link = f"https://example.org/dice/?openExternalBrowser=1#/sync/{code}"
    wrapped = f"{link[:80]}\r\n{link[80:]}"
    for text in (f" {code}\n", f"點這個：{link}。謝謝", f"<{link}>", quote(quote(link, "")), f"{link}?utm=1", wrapped):
        assert ask("sync_link", text=text)["code"] == code
    table = invitations.encode(invitations.TableLink(invitations.Invitation("a" * 32, "b" * 32)))
    for text, why in [(link[:-9], "link_cut_off"), (table, "link_altered"), ("https://x.org/#/l/1", "sync_no_link")]:
        with refused(why):
            ask("sync_link", text=text)


def test_a_damaged_book_counts_as_empty():
    assert [ask("sync_pairs", book=book)["pairs"] for book in (7, "{", '{"pairs": [1]}')] == [[]] * 3


def test_a_seat_is_taken_only_if_it_is_sound_and_this_device_has_none_there():
    seated = ask("live_new", key="host", rules={"id": "chaser"}, name="Mei")
    watching = ask("live_open", key="other", code=seated["code"])
    seated, watching = (row | {"key": "k", "keys": ["k"], "updated": 1} for row in (seated, watching))
    cases = [(seated, None), (seated, watching), (seated, seated), (seated | {"table": "{}"}, None)]
    assert [ask("sync_takes_seat", offered=offered, held=held) for offered, held in cases] == [True, True, False, False]
