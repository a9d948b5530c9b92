"""Who gets a seat, what the host decides, and the rematch."""

import pytest

from fivedice import PRESETS
from fivedice.live import invitations
from fivedice.live.invitations import Invitation, SeatOffer, TableLink
from fivedice.live.limits import HAND_OVER_WAIT, RESULT_SHOWN
from support.games import refused
from support.network import SETTLED, Phone, lobby_of, table_of, take_turns


def names(phone):
    return [seat["name"] or seat["computer"] for seat in phone.view["seats"]]


def arrange(host, change, seat):
    host.do("arrange", change=change, seat=seat, holder=host.view["seats"][seat]["holder"])
    host.network.run(SETTLED)


def visitors(network, count):
    phones = [Phone.invited(network) for _ in range(count)]
    network.run(SETTLED)
    return phones


def test_guests_are_seated_in_order_while_the_host_is_in_another_app():
    network, host = lobby_of(1)
    host.go_away()
    for name in ("Zoe", "Ann", "Kai"):
        [guest] = visitors(network, 1)
        guest.do("join", name=f" {name}\u200b ")
        assert guest.view["role"] == "seated"
    host.come_back()
    network.run()
    assert [names(phone) for phone in network.phones] == [["Mei", "Zoe", "Ann", "Kai"]] * 4


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(("people", "rivals", "why"), [(5, ("X", "Y"), "full"), (2, ("Ｘ", "x"), "name_taken")])
def test_of_two_who_ask_at_once_one_is_seated_and_the_other_told(seed, people, rivals, why):
    network, host, *_ = lobby_of(people, seed=seed)
    both = visitors(network, 2)
    for phone, name in zip(both, rivals, strict=True):
        phone.do("join", name=name)
    network.run()
    assert sorted(phone.view["role"] for phone in both) == [why, "seated"]
    assert {tuple(names(phone)) for phone in network.phones} == {tuple(names(host))}
    host.do("start")
    network.run()
    assert sorted(phone.view["role"] for phone in both) == ["seated", "watching"]


@pytest.mark.parametrize(
    ("name", "code"), [("ＭＥＩ", "same_name"), (" \u200b", "name_needed"), ("x" * 61, "name_too_long")]
)
def test_a_name_is_refused_with_its_reason(name, code):
    network, _ = lobby_of(1)
    with refused(code):
        visitors(network, 1)[0].do("join", name=name)


def test_the_host_alone_sets_the_rules_the_order_and_the_coach():
    network, host, guest, third = lobby_of(3)
    assert not guest.view["coach"]
    for op in ("start", "add_computer", "arrange"):
        with refused("live_not_now"):
            guest.do(op, level="good", change="shuffle")
    host.do("arrange", change="rules", rules={"id": "bga", "switches": {"joker": "none"}, "name": "Ours"})
    host.do("arrange", change="coach", coach=True)
    host.do("add_computer", level="good")
    arrange(host, "up", 1)
    arrange(host, "remove", 2)
    assert (third.view["role"], names(third)) == ("removed", ["阿明", "Mei", "good"])
    with refused("live_moved_on"):
        host.do("arrange", change="remove", seat=2, holder=third.table.me)
    third.do("join", name="Bo")
    network.run()
    host.do("start")
    network.run()
    assert [player.name for player in guest.game.players] == ["阿明", "Mei", "", "Bo"]
    assert (guest.game.rules.joker, guest.view["rules"]["name"], guest.view["myTurn"]) == ("none", "Ours", True)
    guest.do("mark_helped")
    network.run()
    assert '"helped":[1]' in host.record


def test_a_game_needs_two_and_the_coach_needs_leave():
    assert "start" not in lobby_of(1)[1].actions
    with refused("live_not_now"):
        table_of(2)[1].do("mark_helped")


def test_leaving_the_lobby_frees_the_seat_and_the_last_to_leave_closes_it():
    network, host, guest, third = lobby_of(3)
    guest.do("quit")
    network.run()
    assert (names(third), guest.view["role"]) == (["Mei", "Bo"], "invited")
    for phone in (host, third):
        assert {each.view["phase"] for each in network.phones} == {"lobby"}
        phone.do("quit")
        network.run()
    assert {phone.view["phase"] for phone in network.phones} == {"closed"}


@pytest.mark.parametrize(("forgets", "order"), [(False, ["Mei", "阿明", "Bo"]), (True, ["Bo", "阿明"])])
def test_a_guest_starts_a_table_whose_host_is_away_or_has_forgotten_it(forgets, order):
    network, host, guest, third = lobby_of(3)
    assert "start" not in guest.actions
    if forgets:
        host.do("quit")
    host.go_away()
    network.run(SETTLED)
    guest.do("start")
    host.come_back()
    network.run()
    assert [names(phone) for phone in network.phones] == [order] * 3, "the starter is never the first to roll"
    take_turns(*([] if forgets else [host]), *([third, guest] if forgets else [guest, third]))
    assert host.game.round == 2


def test_of_two_starts_made_apart_the_one_that_is_played_on_stands():
    network, host, guest, third = lobby_of(3)
    for phone in (host, guest):
        phone.go_away()
        network.run(SETTLED)
        phone.do("start")
    take_turns(host)
    for phone in (guest, host):
        phone.come_back()
        network.run()
    take_turns(guest, third)
    assert len({phone.record for phone in network.phones}) == 1
    assert (host.game.round, host.lost_moves) == (2, 0)


def test_a_guest_who_leaves_as_the_game_starts_is_skipped():
    network, host, guest, third = lobby_of(3)
    guest.do("quit")
    host.do("start")
    network.run()
    take_turns(host, third, host, third)
    assert third.game.over
    assert third.game.dropped == [1]


def finished(people):
    network, *phones = table_of(people)
    take_turns(*phones, *phones)
    return network, *phones


def test_a_rematch_passes_the_first_turn_on_and_takes_the_watchers_along():
    network, *phones = finished(3)
    [watcher], ids = visitors(network, 1), set()
    for order in (["阿明", "Bo", "Mei"], ["Bo", "Mei", "阿明"], ["Mei", "阿明", "Bo"]):
        phones[2].do("rematch")
        network.run()
        assert (phones[0].view["phase"], phones[0].view["status"][0]["names"]) == ("over", ["Bo"])
        for phone in phones[:2]:
            phone.do("rematch")
            network.run()
            assert watcher.view["phase"] == "over" or phone is phones[1], "a request leaves a watcher on the result"
        network.run(RESULT_SHOWN)
        assert names(watcher) == names(phones[0]) == order
        take_turns(*2 * sorted(phones, key=lambda phone: phone.table.seat))
        ids.add(watcher.table.line.start.after)
    assert len(ids) == 3
    assert visitors(network, 1)[0].record == phones[0].record


def test_all_may_ask_for_the_rematch_at_once():
    network, *phones = finished(4)
    for phone in phones:
        phone.do("rematch")
    network.run()
    assert [phone.table.seat for phone in phones] == [3, 0, 1, 2]
    assert len({phone.record for phone in phones}) == 1


def test_a_rematch_needs_neither_the_host_nor_everyone():
    network, host, guest, third, fourth = table_of(4)
    host.go_away()
    network.run(HAND_OVER_WAIT + SETTLED)
    guest.do("hand_over", computer="casual")
    take_turns(*[guest, third, fourth] * 2)
    fourth.go_away()
    for phone in (third, guest):
        phone.do("rematch")
        network.run()
    assert [seat["name"] for seat in guest.view["seats"] if seat["expected"]] == ["Ann"]
    third.do("start")
    fourth.come_back()
    network.run()
    assert names(guest) == ["阿明", "Bo", "casual"]
    assert (fourth.view["status"], fourth.view["nextStep"]["op"]) == ([{"key": "live.later"}], "go_on")
    fourth.do("go_on")
    assert fourth.view["role"] == "watching"


@pytest.mark.parametrize(("leaves", "order"), [(False, ["阿明", "Bo", "Mei"]), (True, ["阿明", "Bo"])])
def test_a_rematch_starts_by_itself_without_the_one_who_asked(leaves, order):
    network, host, guest, third = finished(3)
    for phone in (host, guest):
        phone.do("rematch")
        network.run()
    if leaves:
        host.do("quit")
    host.go_away()
    network.run(SETTLED)
    third.do("rematch")
    network.run(SETTLED)
    assert (guest.view["phase"], guest.view["myTurn"]) == ("playing", True)
    host.come_back()
    network.run()
    assert names(host) == names(third) == order


def test_a_watcher_who_asks_has_a_seat_kept_in_the_next_game():
    network, host, guest = table_of(2)
    [watcher] = visitors(network, 1)
    with refused("same_name"):
        watcher.do("ask_for_next", name="mei")
    watcher.do("ask_for_next", name="Bo")
    take_turns(host, guest, host, guest)
    assert (host.view["status"][0]["names"], watcher.view["hasAsked"]) == (["Bo"], True)
    for phone in (host, guest, watcher):
        assert host.table.game == 1 or host.view["phase"] == "lobby"
        phone.do("rematch")
        network.run()
    assert (names(host), watcher.table.seat) == (["阿明", "Mei", "Bo"], 2)


@pytest.mark.parametrize("rivals", [(0, 1), (0, 2), (1, 2)])
def test_of_two_rematches_opened_at_once_everyone_is_shown_the_one_that_stands(rivals):
    network, *phones = finished(4)
    for seat in rivals:
        phones[seat].do("rematch")
    network.run()
    assert len(phones[3].view["status"][0]["names"]) == 2


def test_someone_who_missed_the_end_gets_it_from_those_in_the_next_lobby():
    network, host, guest = table_of(2, PRESETS["chaser"])
    take_turns(*[host, guest] * (len(host.game.rules.boxes) - 1), host)
    host.go_away()
    take_turns(guest)
    record = guest.record
    guest.do("rematch")
    network.stop("0")
    network.start("0")
    host.come_back()
    network.run()
    assert host.record == record


INVITATION = Invitation("0" * 31 + "1", "00" + "f" * 30)


@pytest.mark.parametrize(
    "link", [TableLink(INVITATION), TableLink(INVITATION, offer=SeatOffer("0" * 32, "a-_Z" * 32 + "9"))]
)
def test_a_code_survives_a_chat_and_every_cut_is_noticed(link):
    code = invitations.encode(link)
    assert invitations.decode(f"{code[:20]}\n{code[20:]}。快來") == link
    for length in range(len(code)):
        with refused("link_cut_off"):
            invitations.decode(code[:length])
