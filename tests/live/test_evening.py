"""A table's evening and its head starts are the same on every device."""

import json
from dataclasses import replace

from fivedice.game.evening import LONGEST_BREAK
from fivedice.history.summary import summarise
from fivedice.live import invitations, table_links
from fivedice.live.invitations import SeatOffer
from fivedice.live.limits import RESULT_SHOWN
from fivedice.live.lists import read_list
from fivedice.live.stored import read_table, results_text, write_table
from fivedice.views.live_board import board_view, record_of
from support.chat import LONG_NAMES, Chat
from support.games import FIXTURES, ask
from support.network import SETTLED, TWO_BOXES, Phone, key_of, lobby_of, signature_of, table_of, take_turns


def play(*phones) -> None:
    take_turns(*2 * sorted(phones, key=lambda phone: phone.table.seat))


def rematch(*phones) -> None:
    for phone in phones:
        phone.do("rematch")
        phone.network.run(SETTLED + RESULT_SHOWN)


def evening(*phones) -> dict:
    """On which they all agree, after a reload too."""
    for phone in phones:
        phone.table = read_table(write_table(phone.table))
    first, *others = ({**phone.view["evening"], "mayEnd": None} for phone in phones)
    assert all(other == first for other in others)
    return first


def test_a_planned_evening_adds_up_for_players_and_a_watcher_and_in_the_history():
    network, host, guest = lobby_of(2)
    host.do("arrange", change="games", games=2)
    host.do("start")
    watcher, points, records = Phone.invited(network), {"Mei": 0, "阿明": 0}, []
    network.run(SETTLED)
    for number in (1, 2):
        play(host, guest)
        records.append(record_of(guest.table, guest.table.line))
        for player, total in zip(host.game.players, host.game.totals, strict=True):
            points[player.name] += total
        found = evening(host, guest, watcher)
        assert (found["played"], found["planned"], found["hasChampion"]) == (number, 2, number == 2)
        assert {row["name"]: row["points"] for row in found["standings"]} == points
        rematch(guest, host)
    [stored] = ask("evenings", games=list(map(summarise, records)))
    assert (stored["games"], stored["says"]) == (found["games"], found["says"])
    play(host, guest)
    assert [evening(host, guest, watcher)[key] for key in ("played", "planned", "hasChampion")] == [1, 2, False]


def test_a_player_ends_it_for_all_even_for_someone_who_is_away():
    network, *phones = table_of(3)
    play(*phones)
    assert "end_evening" not in phones[0].actions
    rematch(*phones)
    play(*phones)
    assert max(json.loads(held.text)["v"] for held in phones[0].table.lists) == 1
    phones[2].go_away()
    phones[1].do("end_evening")
    network.run(SETTLED)
    for phone in phones[:2]:
        phone.go_away()
    phones[2].come_back()
    network.run(SETTLED)
    assert evening(*phones)["hasChampion"]
    for phone in phones:
        phone.come_back()
    assert network.run()
    assert (network.retained["0"], [phone.view["passOn"] for phone in phones]) == ({}, [None] * 3)
    rematch(*phones)
    play(*phones)
    assert evening(*phones)["played"] == 1


def test_links_alone_carry_the_evening_and_its_end():
    chat = Chat(TWO_BOXES, LONG_NAMES[:2])
    chat.play()
    chat.rematch()
    chat.play()
    other = chat.read(next(phone for phone in chat.phones if phone is not chat.finisher))
    assert {code[0] for code in chat.codes} == {"6"}
    other.do("end_evening")
    assert other.view["passOn"]["isMain"]
    chat.post(other)
    found = evening(*map(chat.read, chat.phones))
    assert (found["played"], found["hasChampion"], chat.codes[-1][0]) == (2, True, "7")


def test_a_long_break_begins_a_new_evening_only_at_a_quick_table():
    for slow, played in ((False, 1), (True, 2)):
        network, host, guest = lobby_of(2)
        host.do("arrange", change="pace", slow=slow)
        host.do("start")
        network.run(SETTLED)
        play(host, guest)
        network.now += LONGEST_BREAK + 1
        rematch(host, guest)
        play(host, guest)
        assert evening(host, guest)["played"] == played


def test_a_newcomer_begins_a_new_evening_and_someone_who_stays_away_does_not():
    network, host, guest, third = table_of(3)
    play(host, guest, third)
    rematch(host, guest)
    host.do("start")
    network.run(SETTLED)
    play(host, guest)
    assert (evening(host, guest)["played"], len(evening(host)["standings"])) == (2, 3)
    newcomer = Phone.invited(network)
    network.run(SETTLED)
    newcomer.do("ask_for_next", name="Di")
    network.run(SETTLED)
    rematch(host, guest, newcomer)
    play(host, guest, newcomer)
    assert evening(host, guest, newcomer)["played"] == 1


def test_someone_who_sat_a_game_out_finds_the_evening_and_their_head_start_again():
    network, host, guest, third = lobby_of(3)
    host.do("arrange", change="handicap", holder=third.table.me, headStart=30)
    host.do("start")
    network.run(SETTLED)
    play(host, guest, third)
    name = third.table.name_of(third.table.me)
    rematch(host, guest)
    host.do("start")
    network.run(SETTLED + RESULT_SHOWN)
    play(host, guest)
    third.do("go_on")
    network.run(SETTLED)
    third.do("ask_for_next", name=name)
    network.run(SETTLED)
    rematch(host, guest, third)
    play(host, guest, third)
    found = evening(host, guest, third)
    assert (found["played"], {row["name"]: row["headStart"] for row in found["standings"]}[name]) == (3, 60)


def test_an_evening_whose_first_games_were_not_kept_gives_way_to_a_new_one():
    _, *phones = table_of(2)
    play(*phones)
    rematch(*phones)
    for phone in phones:
        phone.table = replace(phone.table, results=())
    play(*phones)
    assert "end_evening" not in phones[0].actions
    rematch(*phones)
    play(*phones)
    assert (evening(*phones)["played"], evening(*phones)["says"][0]["key"]) == (1, "evening.leads")


def test_a_private_link_brings_the_evening_along():
    network, host, guest = table_of(2)
    play(host, guest)
    rematch(host, guest)
    guest.do("offer_seat", heir=key_of("heir"))
    offer = SeatOffer(guest.table.secret, "key", guest.table.results)
    code = invitations.encode(replace(invitations.decode(guest.link()), offer=offer))
    assert invitations.decode(code).offer == offer
    other = Phone.invited(network)
    network.run(SETTLED)
    other.do(
        "take_seat", heir=key_of("heir"), key=key_of("new"), secret=offer.secret, results=results_text(offer.results)
    )
    network.run(SETTLED)
    play(host, other)
    assert evening(host, other)["played"] == 2
    other.do("end_evening")
    other.table = replace(other.table, results=())
    found = evening(other)
    assert (found["says"], found["hasChampion"]) == ([{"key": "evening.missing", "values": {"count": 1}}], False)


def test_a_head_start_and_hints_are_the_hosts_to_give_and_follow_their_player():
    network, host, guest = lobby_of(2)
    host.do("arrange", change="handicap", holder=guest.table.me, headStart=30, hints=True)
    network.run(SETTLED)
    assert [seat["headStart"] for seat in guest.view["seats"]] == [0, 30]
    host.do("start")
    network.run(SETTLED)
    for totals in ((0, 30), (30, 0)):
        reader = Phone.invited(network)
        reader.go_away()
        assert reader.open(host.link(whole=True)) is None
        assert host.game.totals == guest.game.totals == reader.game.totals == totals
        for phone in (host, guest):
            table = phone.table
            view = board_view(table, table.line, record_of(table, table.line), is_mover=True)
            assert view["coachAllowed"] == ("mark_helped" in phone.actions) == (phone is guest)
        play(host, guest)
        rematch(host, guest)


def test_a_stored_table_and_its_link_still_open():
    stored = json.loads((FIXTURES / "live-5.json").read_text(encoding="utf-8"))
    table = read_table(stored["table"])
    assert (table.line.setup.games, len(table.results), table.line.stopper) == (3, 1, 0)
    assert [each.head_start for each in table.line.play.game.handicaps] == [30]
    lists, _ = table_links.lists_in(invitations.decode(stored["link"]), replace(table, lists=()))
    assert {read_list(*each).text for each in lists} >= {held.text for held in table.current}
    assert all(signature == signature_of(key, text) for key, text, signature in lists)
