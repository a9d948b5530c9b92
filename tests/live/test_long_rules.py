"""An own sheet shares the host's list with the host's moves."""

from dataclasses import replace

import pytest

from fivedice import rules_from
from fivedice.fields import dump_json
from fivedice.live.limits import MAX_RULES_BYTES, MAX_TEXT_BYTES
from fivedice.live.lists import write_list
from fivedice.live.luck import digest
from fivedice.rules.dice import ROLLS, as_text
from fivedice.rules.spec import rules_data
from support.family import LONGEST, sixteen_boxes
from support.games import refused
from support.network import lobby_of, table_of, take_turns


def test_sixteen_named_boxes_are_played_to_the_end():
    rules = sixteen_boxes(LONGEST, rolls=4)
    _, host, guest = table_of(2, rules)
    take_turns(*[host, guest] * 16)
    assert (guest.game.over, guest.game.rules, guest.record) == (True, rules, host.record)


def test_the_longest_rules_leave_room_for_the_longest_game():
    _, host = lobby_of(1)
    own, rolls = host.table.own, ("r", *["r1234"] * 3)
    a_round = (f"@ {digest('')}", *rolls, f"s15 {digest('')}", *(*rolls, "s15") * 5)
    setup = replace(own.setup, seats=(*own.setup.seats, *["perfect"] * 5), tickets=(digest(""),))
    start = f"start {setup.hash} {digest('')} {10**13}"
    longest = write_list(own.key, 1, 999, own.links, (*own.entries, start, *a_round * 16), setup)
    rules_so_far = len(dump_json(rules_data(setup.rules)))
    assert len(longest.text.encode()) - rules_so_far + MAX_RULES_BYTES <= MAX_TEXT_BYTES


@pytest.mark.parametrize("when", ["founding", "choosing"])
def test_rules_that_would_not_last_are_refused_at_once(when):
    hands = {"exactly": list(map(as_text, ROLLS[1:]))}
    rules = rules_from({"boxes": [{"id": box, "needs": hands, "pays": 1} for box in "ab"]})
    with refused("live_too_large"):
        _, host = lobby_of(1, rules) if when == "founding" else lobby_of(1)
        host.do("arrange", change="rules", rules=rules_data(rules))
