"""What someone with the invitation and an altered page can send, and what becomes of it."""

import json
import random
from collections import Counter
from dataclasses import replace

import pytest

from fivedice import rules_from
from fivedice.live import moves, seating
from fivedice.live.limits import HAND_OVER_WAIT, MAX_STRANGERS, MAX_TEXT_BYTES
from fivedice.live.lists import MAX_GAMES, key_id, write_list
from fivedice.live.luck import LINKS, chain, digest, thrown
from fivedice.live.receiving import Message
from fivedice.live.sending import Send
from fivedice.live.writing import written
from fivedice.rules.sheet_data import MAX_BOXES, MAX_ROLLS
from support.fuzzing import ROUNDS, spoiled
from support.network import SETTLED, Phone, lobby_of, table_of, take_turns

SALT = "5" * 32


def send(network, held):
    network.publish(Send("0", "list/altered", held.key, held.text, retain=True))
    network.run(SETTLED)


def say(phone, *entries, reveal=LINKS):
    """Sends the phone's own list with more entries, which the phone itself would never make."""
    send(phone.network, written(phone.table, f"@ {phone.table.line.play.name}", *entries, reveal=reveal).own)


@pytest.mark.parametrize(
    ("who", "entries"),
    [
        (1, ["r"]),
        (3, ["r"]),
        (3, ["out"]),
        (0, ["out"]),
        (0, ["r12"]),
        (0, [f"s0 {SALT}"]),
        (0, ["r 66666"]),
        (0, ["quit wizard"]),
        (0, ["quit", "r"]),
    ],
)
def test_an_illegal_move_changes_nothing(who, entries):
    network, *phones = table_of(3)
    phones.append(Phone.invited(network))
    network.run()
    try:
        say(phones[who], *entries)
    except ValueError:
        own = phones[who].table.own
        send(network, replace(own, text=json.dumps(json.loads(own.text) | {"entries": [*own.entries, *entries]})))
    assert not any(phone.game.rolls or phone.game.turns for phone in phones)
    assert phones[2].game.left == ({0: None} if entries[0] == "quit" else {})


@pytest.mark.parametrize("entry", ["r", "r11", "s0", f"s2 {SALT}"])
def test_a_fourth_roll_a_bad_hold_or_a_score_without_salt_or_box_is_passed_over(entry):
    network, host, guest = table_of(2)
    for _ in range(3 if entry == "r" else 1):
        host.do("roll", held=[])
    network.run()
    record = guest.record
    say(host, entry)
    assert guest.record == record
    host.do("score", box="first")
    network.run()
    assert len(guest.game.turns) == 1


def test_a_roll_needs_the_link_that_was_committed_to():
    network, host, guest = table_of(2)
    say(host, "r", reveal=0)
    assert guest.game.dice is None
    own = host.table.own
    send(network, write_list(own.key, 1, 99, chain(SALT)[:2], own.entries, own.setup))
    assert guest.game.dice is None
    assert guest.notices["rewrote"]["names"] == [0]


def test_a_turns_dice_depend_on_the_last_other_persons_salt_and_on_nothing_that_the_mover_can_change():
    network, host, guest = table_of(2)
    host.do("roll", held=[])
    network.run()
    line, first_rolls = guest.table.line, set()
    for number in range(20):
        after_host = written(host.table, f"s0 {digest(number)}")
        theirs = replace(guest.table, lists=tuple(held for held in after_host.lists))
        first_rolls.add(moves.rolled(theirs, theirs.line, ()).line.play.game.dice)
    assert len(first_rolls) > 15
    again = [moves.rolled(host.table, line, held).line.play.game.dice for held in ([], [], [0, 1])]
    assert again[0] == again[1]
    assert again[0][2:] == again[2][2:]


def test_the_faces_are_even():
    game = table_of(2)[1].game
    faces = Counter(face for number in range(1200) for face in thrown(game, SALT, digest(number), ()).faces)
    # Chi-squared with five degrees of freedom passes 20.5 once in a thousand.
    assert sum((faces[face] - 1000) ** 2 / 1000 for face in range(1, 7)) < 20.5


def test_a_list_reveals_no_link_before_its_turn():
    network, host, guest = table_of(2)
    assert (len(host.table.own.links), len(guest.table.own.links)) == (1, 1)
    take_turns(host)
    assert len(host.table.own.links) - 1 == host.table.line.play.link_index - 1 < 7
    assert host.table.secret not in "".join(message.text for message in network.retained["0"].values())


@pytest.mark.parametrize("way", ["another list", "a second answer", "a late hand-over"])
def test_a_player_who_rewrites_their_past_is_reported_and_the_game_stands(way):
    network, host, guest, third = table_of(3)
    earlier, first_state = host.table, host.table.line.play.name
    take_turns(host)
    after_host = host.table.line.play.name
    take_turns(guest, third)
    host.do("roll", held=[])
    network.run()
    record = guest.record
    if way == "another list":
        for salt in range(3):
            send(network, written(earlier, f"@ {first_state}", "r", "r1", f"s1 {digest(salt)}", reveal=1).own)
    else:
        rolled = host.table.own.said.moves[0].after
        entries = (f"@ {rolled}", f"s1 {SALT}") if way == "a second answer" else (f"@ {after_host}", "out")
        send(network, written(host.table, *entries).own)
    assert network.run()
    latecomer = Phone.invited(network)
    network.run()
    for phone in (guest, third, latecomer):
        assert phone.record == record
        assert phone.notices["rewrote"]["names"] == [0]


def test_no_number_of_versions_pushes_out_the_one_that_the_game_rests_on():
    network, host, guest = table_of(2)
    take_turns(host, guest, host)
    record, own = host.record, guest.table.own
    for padding in range(1, 5):
        send(network, write_list(own.key, 1, 99, own.links, (f"heir {digest(padding)}", *own.entries[1:], "coach")))
    assert json.loads(host.record)["events"] == json.loads(record)["events"]
    assert host.notices["rewrote"]["names"] == [1]


@pytest.mark.parametrize("way", ["joining again", "passing the seat on"])
def test_someone_who_has_left_cannot_undo_what_was_played_without_them(way):
    network, host, guest, third = table_of(3)
    first_state = host.table.line.play.name
    host.do("quit")
    network.run()
    take_turns(*[guest, third] * 2)
    record, own = guest.record, host.table.own
    if way == "joining again":
        send(network, written(host.table, own.entries[0], f"@ {first_state}", "r", reveal=1).own)
    else:
        send(network, written(host.table, f"heir {key_id('heir')}").own)
        send(network, write_list("heir", 1, 1, own.links, (f"pass {key_id('new')} 0",)))
        send(network, write_list("new", 1, 1, chain(host.table.secret)[:2], (f"@ {first_state}", "r")))
    assert guest.record == record


@pytest.mark.parametrize("game", [2, 3, MAX_GAMES])
def test_a_strangers_later_game_leads_nobody_away(game):
    for network, host, *_ in (lobby_of(2), table_of(2)):
        Phone.invited(network)
        network.run()
        send(network, write_list("stranger", game, 1, chain(SALT)[:1], (), replace(host.table.own.setup, tickets=())))
        assert {(phone.table.game, "go_on" in phone.actions) for phone in network.phones} == {(1, False)}


def test_a_guest_cannot_start_a_game_of_their_own_nor_a_host_seat_someone_who_did_not_ask():
    network, host, guest, third = lobby_of(3)
    own_lobby = replace(guest.table, hosts=((guest.table.me, ""),))
    own_lobby = seating.hosting(own_lobby, replace(host.table.own.setup, seats=(guest.table.me, "good")), "Me")
    send(network, seating.started(own_lobby, own_lobby.lobby, network.moment()).own)
    assert (host.view["phase"], third.view["phase"]) == ("lobby", "lobby")
    lobby = host.table.lobby
    seat = lobby.joined[third.table.me]
    forged = lobby.joined | {third.table.me: replace(seat, join=replace(seat.join, ticket=SALT))}
    send(network, seating.started(host.table, replace(lobby, joined=forged), network.moment()).own)
    assert third.table.line is None


def test_a_crowd_of_keys_is_held_to_its_limit_and_keeps_no_player_out():
    network, host, guest = table_of(2)
    for number in range(3 * MAX_STRANGERS):
        held = write_list(f"crowd-{number}", 1, 1, chain(SALT)[:1], ())
        guest.step([Message("0", "list/crowd", held.key, held.text, "signed")])
    assert len(guest.table.lists) == MAX_STRANGERS
    take_turns(host, guest)
    assert network.run(), "what one device holds and another refuses is not sent for ever"
    assert host.record == guest.record


def test_old_messages_played_back_change_nothing_and_bring_nobody_back():
    network, host, guest = table_of(2)
    heard, publish = [], network.publish
    network.publish = lambda sent: (heard.append(sent), publish(sent))
    guest.do("greet", greeting="gl")
    take_turns(host)
    guest.go_away()
    network.run(SETTLED)
    record = host.record
    for reloads in (False, True):
        if reloads:
            host.reload()
        for sent in heard[:]:
            publish(sent)
        assert network.run()
        assert (host.record, host.greetings, host.view["seats"][1]["presence"]) == (record, ["gl"], "away")
        network.run(HAND_OVER_WAIT)
        assert "hand_over" in host.actions


@pytest.mark.parametrize("change", [{"v": 7}, {"setup": {"rules": {"id": "future"}}}])
def test_a_newer_releases_message_is_noticed_and_left_where_it_is(change):
    network, host, guest = table_of(2)
    topic, message = next(each for each in network.retained["0"].items() if each[1].key == host.table.key)
    host.go_away()
    newer = json.dumps(json.loads(message.text) | change)
    network.publish(Send("0", topic, message.key, newer, retain=True))
    assert network.run()
    assert ("newer" in guest.notices, guest.view["phase"]) == (True, "playing")
    assert network.retained["0"][topic].text == newer


def test_the_reader_survives_whatever_a_stranger_sends():
    network, host, guest = table_of(2)
    take_turns(host)
    sent, publish = [], network.publish
    network.publish = lambda each: (sent.append(each), publish(each))
    guest.do("roll", held=[])
    guest.do("hold", held=[1])
    network.run()
    chance, record = random.Random(0), host.record
    samples = [*network.retained["0"].values(), *sent]
    texts = [" " * MAX_TEXT_BYTES + samples[0].text, "[" * 7000, "\ud800"]
    for number in range(ROUNDS * 40):
        sample = chance.choice(samples)
        text = texts.pop() if texts else spoiled(sample.text, chance)
        host.step([Message("0", sample.topic, f"stranger-{number % 30}", str(text), "signed")])
        assert json.dumps(host.view)
        assert host.record == record


def test_the_reader_survives_whatever_a_player_signs():
    chance = random.Random(1)
    network, host, guest = table_of(2)
    take_turns(host, guest)
    samples, before = [*network.retained["0"].values()], (guest.table, guest.wire)
    for _ in range(ROUNDS * 40):
        sample = chance.choice(samples)
        guest.table, guest.wire = before
        guest.step([replace(sample, text=str(spoiled(sample.text, chance)))])
        assert json.dumps(guest.view)
        assert guest.record == host.record


def test_the_largest_game_fits_a_message():
    """One person rolls for five computers, on the longest sheet with the longest ids, and every roll is used."""
    boxes = [{"id": f"{box:02}" * 20, "needs": {"alike": [3, 2]}, "pays": 25, "plus": 10} for box in range(MAX_BOXES)]
    _, host = lobby_of(1, rules_from({"boxes": boxes, "rolls": MAX_ROLLS}))
    for _ in range(5):
        host.do("add_computer", level="champion")
    host.do("start")
    while not host.game.over:
        if host.game.rolls_left:
            host.table = moves.rolled(host.table, host.table.line, [0, 1, 2, 3] if host.game.dice else [])
        else:
            host.table = moves.scored(host.table, host.table.line, max(host.game.offers))
    assert 5000 < len(host.table.own.text.encode()) <= MAX_TEXT_BYTES
