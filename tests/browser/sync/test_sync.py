"""Two devices and a broker. tests/sync has the protocol's own tests."""

import json
import re

import pytest
from playwright.sync_api import expect

from support import live
from support.games import played
from support.runtime import until
from support.screens import (
    PHONE,
    at,
    bring,
    check_accessible,
    check_text_holds,
    fragment,
    go,
    import_file,
    second_tab,
    stored,
    tap,
)

pytestmark = pytest.mark.host_engine

LINE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Mobile/15E148 Safari Line/14.1.0"
OWNER = "JSON.parse(localStorage.getItem(`fivedice:${location.pathname}:people`)).owner"
WIRETAP = """window.packets = [];
const { send } = WebSocket.prototype;
WebSocket.prototype.send = function (data) {
  packets.push(String.fromCharCode(...new Uint8Array(data).subarray(0, 20000)));
  return send.call(this, data);
};"""
# Lets only the first load of games through.
ONE_LOAD = """const { send } = WebSocket.prototype;
WebSocket.prototype.send = function (data) {
  if (data.byteLength < 8000 || !window.hasSentLoad) send.call(this, data);
  window.hasSentLoad ||= data.byteLength >= 8000;
};"""
# How MQTT's packets begin: to connect with no last will, to subscribe, to publish without retaining, and to ping.
LEAVES_NOTHING = re.compile(r"\x10.\0\x04MQTT\x04\x02|[\x82\x30\xc0]", re.DOTALL)
# Like a phone's, whose first refusal stands for a tap that is too long ago.
SHARE_SHEET = """navigator.canShare = ({ files }) => files.every((file) => file.name.endsWith(".txt"));
navigator.share = async ({ files }) => {
  if (!window.refusedOnce) throw (window.refusedOnce = new DOMException("", "NotAllowedError"));
  window.shared = await files[0].text();
};"""


def invite(page) -> str:
    tap(page, "sync")
    return fragment(at(page, "invite").get_attribute("data-link"))


def finish(*pages) -> None:
    for page in pages:
        expect(at(page, "sync-phase")).to_have_attribute("data-phase", "done")
        expect(at(page, "import-report")).to_be_visible()


def records(page) -> list[str]:
    return [row["record"] for row in stored(page, "games")]


def check_look(page) -> None:
    check_accessible(page)
    check_text_holds(page)


def test_a_link_pairs_two_devices_and_then_a_tap_on_each_does_until_one_ends_it(open_page, brokers):
    old = open_page(init_script=WIRETAP, **PHONE)
    bring(old, played(players=["Meiling"]), to="data")
    assert old.evaluate("packets") == []
    link = invite(old)
    check_look(old)
    new = open_page(link, init_script=WIRETAP, **PHONE)
    expect(at(new, "join")).to_be_visible()
    assert new.evaluate("packets") == []
    at(new, "join").dblclick()
    expect(at(old, "sync-digits")).to_have_text(at(new, "sync-digits").inner_text())
    check_look(old)
    assert records(new) == []
    tap(old, "allow")
    finish(old, new)
    assert records(new) == records(old) != []
    check_look(new)
    packets = old.evaluate("packets") + new.evaluate("packets")
    assert all(map(LEAVES_NOTHING.match, packets))
    said = "".join(packets)
    assert ("fivedice/" in said, "Meiling" in said, "summary" in said) == (True, False, False)

    bring(new, played(luck=1), played(luck=2), to="data")
    tap(old, "sync-leave", "sync-again")
    tap(new, "sync-again")
    finish(old, new)
    assert (records(old) == records(new), len(records(old))) == (True, 2)

    tap(new, "sync-leave")
    expect(at(new, "pair")).to_contain_text("Last synced")
    check_look(new)
    tap(new, "unpair", "dialog-yes")
    expect(at(new, "pair")).to_have_count(0)
    tap(new, "sync")
    tap(old, "sync-leave", "sync-again")
    expect(at(old, "sync-refusal")).to_have_attribute("data-why", "ended")
    assert len(records(old)) == len(records(new)) == 2


@pytest.mark.parametrize("brokers", ["limited"], indirect=True)
def test_it_goes_on_through_another_broker_a_reload_and_a_second_tab(open_page, brokers):
    old = open_page(init_script=ONE_LOAD)
    bring(old, *(played(players=["A", "B"], luck=luck) for luck in range(200)), to="data")
    new = open_page(invite(old))
    tap(new, "join")
    tap(old, "allow")
    expect(at(new, "sync-progress")).not_to_have_attribute("value", "0")
    brokers[0].stop()
    lacking = 200 - len(records(new))
    assert 0 < lacking < 200
    new.reload()
    tab = second_tab(old)
    expect(at(old, "problem")).to_contain_text("Another tab")
    brokers[1].start()
    live.hurry(tab, new)
    finish(tab, new)
    assert records(new) == records(old)
    expect(at(tab, "sync-tally")).to_contain_text(f"Sent {lacking} items")


def test_leaving_line_by_a_pasted_link_takes_the_owner_and_the_live_seat_along(open_page, brokers):
    old, table = live.host(open_page, user_agent=LINE)
    friend = live.join(open_page(table), "Bo")
    live.start([old, friend])
    old_tab = second_tab(old)
    expect(at(old_tab, "roll")).to_be_enabled()
    go(old, "data")
    [seat] = stored(old, "liveTables")
    new = open_page("#/data")
    at(new, "sync-link").fill(f"搬家用：{old.url.split('#')[0]}{invite(old)}。")
    tap(new, "open-sync-link", "join")
    expect(at(old, "move-for-good")).to_be_checked()
    tap(old, "allow")
    finish(old, new)
    assert [row["keys"] for row in stored(new, "liveTables")] == [seat["keys"]]
    assert new.evaluate(OWNER) == old.evaluate(OWNER) != "seat:1"
    assert seat["keys"][0] not in json.dumps(stored(old, "liveTables") + stored(old, "device"))
    tap(new, "sync-leave")
    at(new, "my-table").get_by_role("link").click()
    live.roll(new)
    live.agree(new, friend, old_tab)
    expect(at(old_tab, "roll")).to_be_disabled()


def test_with_no_broker_the_file_goes_through_the_share_sheet(open_page, brokers):
    brokers[0].stop()
    old = open_page(init_script=SHARE_SHEET, **PHONE)
    bring(old, played(), to="data")
    tap(old, "sync", "share-file")
    expect(at(old, "share-file")).to_contain_text("ready")
    check_look(old)
    tap(old, "share-file")
    new = open_page()
    import_file(new, until(old, "window.shared").encode())
    expect(at(new, "import-report")).to_be_visible()
    assert records(new) == records(old) != []
