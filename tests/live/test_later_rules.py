"""Rules that older releases can't read travel in a list of version 6, and in a link of version 8."""

import json
from dataclasses import replace

import pytest

from fivedice import ruleset
from fivedice.live import invitations, table_links
from fivedice.live.lists import read_list
from fivedice.live.stored import read_table
from support.games import FIXTURES
from support.network import TWO_BOXES, Phone, table_of, take_turns
from support.sheets import DOUBLE_GENERALA


@pytest.mark.parametrize(
    ("rules", "versions"), [(ruleset("kniffel"), (6, "8")), (DOUBLE_GENERALA, (6, "8")), (TWO_BOXES, (1, "6"))]
)
def test_a_table_and_its_link_carry_them(rules, versions):
    network, host, guest = table_of(2, rules)
    take_turns(host, guest)
    reader = Phone.invited(network)
    reader.go_away()
    assert reader.open(link := guest.link(whole=True)) is None
    assert (reader.game.rules, reader.game.totals) == (rules, host.game.totals)
    assert (json.loads(host.table.own.text)["v"], link[0]) == versions


def test_a_stored_table_and_its_link_still_open():
    stored = json.loads((FIXTURES / "live-6.json").read_text(encoding="utf-8"))
    table = read_table(stored["table"])
    assert table.line.setup.rules == DOUBLE_GENERALA
    lists, _ = table_links.lists_in(invitations.decode(stored["link"]), replace(table, lists=()))
    assert {read_list(*each).text for each in lists} >= {held.text for held in table.current}
