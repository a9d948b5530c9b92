"""Players who are seldom there at once, with brokers that can't be relied on, or none."""

import pytest
from playwright.sync_api import expect

from support.brokers import Broker
from support.live import (
    ADJUSTABLE_CLOCK,
    TWO_BOXES,
    agree,
    finished_record,
    host,
    hurry,
    join,
    pass_on,
    play_turn,
    roll,
    score,
    start,
    wait_out,
)
from support.runtime import until
from support.screens import PHONE, at, check_accessible, check_table_fits, go, second_tab, stored, tap

PHONE_THAT_TELLS = """window.told = { shared: [], badge: 0, rings: 0, locks: 0 };
navigator.share = async (data) => void told.shared.push(data);
navigator.setAppBadge = async (count) => void (told.badge = count);
navigator.vibrate = (pattern) => void (told.rings += pattern[0] === 120);
// As in Safari, and whatever the test's own scripts do, nothing is allowed before a real tap.
let wasTapped = false;
addEventListener("click", () => (wasTapped = true), true);
Object.defineProperty(navigator, "userActivation", { get: () => ({ hasBeenActive: wasTapped }) });
if (navigator.wakeLock) navigator.wakeLock.request = async () => {
  if (!wasTapped) throw new DOMException("", "NotAllowedError");
  told.locks++;
  return { released: false, release() {} };
};"""


def restart(brokers, kind="aedes"):
    """It forgets all that it held."""
    brokers[0].stop()
    brokers[0] = Broker(brokers[0].url, kind)
    brokers[0].start()


def test_links_alone_carry_a_table_from_the_invitation_to_a_rematch(open_page, brokers):
    brokers[0].stop()
    mei, invitation = host(open_page, TWO_BOXES, init_script=PHONE_THAT_TELLS, **PHONE)
    expect(at(mei, "notice-unreachable")).to_contain_text("Links still work")
    bo = join(open_page(invitation, **PHONE), "Bo")
    pass_on(bo, mei)
    for seats in range(2, 6):
        expect(at(mei, "seat")).to_have_count(seats)
        tap(mei, "add-computer")
    expect(at(mei, "seat")).to_have_count(6)
    mei.evaluate("scrollTo(0, 0)")
    for part in (at(mei, "seat").first, at(mei, "invite"), at(mei, "start")):
        expect(part).to_be_in_viewport(ratio=0.99)
    for seats in range(6, 2, -1):
        tap(mei, f"remove-{seats}")
        expect(at(mei, "seat")).to_have_count(seats - 1)
    tap(mei, "start")
    play_turn(mei)
    expect(at(mei, "pass-on")).to_have_text("Tell Bo to play")
    expect(at(mei, "pass-on")).to_be_focused()
    check_table_fits(mei)
    check_accessible(mei)
    at(mei, "pass-on").dblclick()
    [shared] = mei.evaluate("told.shared")
    assert shared["text"] == f"🎲 Bo, it's your turn! Round 1 of 2.\nMei {at(mei, 'total-1').inner_text()} · Bo 0"
    first = pass_on(mei, bo)
    assert shared["url"].endswith(first)
    for mover, other in ((bo, mei), (mei, bo)):
        roll(mover)
        expect(at(mover, "pass-on")).to_be_visible()
        mover.locator(".box:enabled").first.click()
        tap(mover, "confirm")
        # At once: no link may stay on screen that lacks the score.
        pass_on(mover, other)
    expect(at(bo, "your-turn")).to_be_visible()
    go(bo, first[2:])
    bo.reload()
    play_turn(bo)
    pass_on(bo, mei)
    assert finished_record(mei) == finished_record(bo)

    go(bo, "")
    expect(at(bo, "my-table")).to_contain_text("Open to send")
    tap(mei, "rematch")
    expect(at(mei, "invite")).to_be_visible()
    pass_on(mei, bo)
    tap(bo, "rematch")
    # Bo would have had the first turn, but whoever starts without the host never does.
    expect(at(bo, "pass-on")).to_have_text("Tell Mei to play")
    pass_on(bo, mei)
    roll(mei)


@pytest.mark.host_engine
def test_brokers_that_echo_hang_forget_and_are_late(open_page, brokers):
    restart(brokers, "echo")
    mei, link = host(open_page, TWO_BOXES, init_script=PHONE_THAT_TELLS + ADJUSTABLE_CLOCK)
    bo = join(open_page(link, init_script=PHONE_THAT_TELLS + ADJUSTABLE_CLOCK), "Bo")
    start([mei, bo])
    go(bo, "history")
    expect(at(mei, "greet-hi")).to_be_disabled()
    play_turn(mei)
    expect(at(mei, "talk")).to_contain_text("Bo doesn't have this yet")
    go(mei, "")
    expect(at(mei, "my-table")).to_contain_text("Open to send")

    # The two home screens deliver and fetch the move.
    restart(brokers, "late")
    hurry(mei)
    expect(at(mei, "my-table")).to_contain_text("Bo's turn")
    mei.evaluate("ahead += 7_200_000")
    expect(at(mei, "my-table")).to_contain_text("news from 2 hours ago")
    go(mei, "history")
    go(bo, "")
    expect(at(bo, "my-table")).to_contain_text("Your turn")
    until(bo, "() => told.badge === 1")
    for page in (mei, bo):
        go(page, link[2:])
    play_turn(bo)
    until(bo, "() => told.badge === 0")
    roll(mei)
    agree(mei, bo)
    expect(at(mei, "pass-on")).to_have_count(0)
    brokers[0].hang()
    score(mei)
    expect(at(mei, "talk")).to_contain_text("Bo doesn't have this yet", timeout=5000)
    tap(mei, "pass-on")
    pass_on(mei, bo)

    # The last turn reaches no broker, and Mei goes on without Bo.
    play_turn(bo)
    result = finished_record(bo)
    go(bo, "history")
    bo.reload()
    restart(brokers)
    hurry(mei)
    expect(at(mei, "talk")).to_contain_text("Waiting for Bo")
    wait_out(mei, 60_000)
    tap(mei, "hand-over")
    mei.get_by_role("radio", name="Go on without them").check()
    expect(at(mei, "dialog-yes")).to_have_text("Go on without them")
    tap(mei, "dialog-yes")
    assert finished_record(mei) != result
    go(bo, "")
    expect(at(mei, "notice-lost-moves")).to_be_visible()
    expect(at(bo, "my-table")).to_have_count(0)
    assert finished_record(mei) == result
    assert len(stored(bo, "games")) == 1
    go(bo, "history")
    tap(mei, "rematch")
    go(bo, "")
    expect(at(bo, "my-table")).to_contain_text("Rematch?")


@pytest.mark.host_engine
def test_one_tab_rings_an_idle_player_is_nudged_and_a_forgotten_table_is_left(open_page, brokers):
    mei, link = host(open_page, TWO_BOXES, init_script=ADJUSTABLE_CLOCK)
    bo = join(open_page(link, init_script=PHONE_THAT_TELLS), "Bo")
    start([mei, bo])
    twin = second_tab(bo)
    expect(at(twin, "tap-to-ring")).to_be_visible()
    assert twin.evaluate("told.locks") == 0
    tap(twin, "tap-to-ring", "greet-hi")
    assert twin.evaluate("told.locks") == 1

    def rings():
        return sum(page.evaluate("told.rings") for page in (bo, twin))

    play_turn(mei)
    agree(mei, bo, twin)
    wait_out(mei, 30_000)
    expect(at(mei, "nudge")).to_be_visible()
    assert rings() == 1
    tap(mei, "nudge")
    for page in (bo, twin):
        expect(at(page, "said").last).to_contain_text("your turn!")
    wait_out(mei, 30_000)
    expect(at(mei, "hand-over")).to_be_visible()
    assert rings() == 2

    twin.close()
    brokers[0].stop()
    go(bo, "")
    tap(bo, "forget", "dialog-yes")
    expect(at(bo, "my-table")).to_have_count(0)
    brokers[0].start()
    bo.reload()
    hurry(mei)
    play_turn(mei)
    expect(at(mei, "result")).to_be_visible()
