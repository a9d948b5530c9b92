"""The live table, as its players meet it."""

import json

import pytest
from playwright.sync_api import expect

from support.games import FIXTURES
from support.live import (
    ADJUSTABLE_CLOCK,
    BOARD,
    TWO_BOXES,
    agree,
    finished_record,
    host,
    join,
    play_turn,
    roll,
    score,
    seated,
    start,
    wait_out,
)
from support.runtime import until
from support.screens import (
    CHEERS,
    DESKTOP,
    PHONE,
    at,
    check_accessible,
    check_no_sideways_scroll,
    check_table_fits,
    choose_setting,
    exported,
    fragment,
    go,
    hold,
    shared_link,
    stored,
    tap,
)
from support.storage import plant_version_1

MARKUP = "<img src=x onerror=alert(1)>"
ALERTS = """window.alerts = [];
navigator.vibrate = () => alerts.push("vibration");
const { start } = OscillatorNode.prototype;
OscillatorNode.prototype.start = function (when) {
  if (this.frequency.value === 1175) alerts.push("sound"); // a note that only the ring has
  start.call(this, when);
};"""


@pytest.mark.host_engine
def test_three_phones_from_one_link_to_a_rematch(open_page, brokers, site):
    mei = open_page(f"#/setup?rules={TWO_BOXES}", **PHONE)
    tap(mei, "start")
    expect(at(mei, "roll")).to_be_visible()
    go(mei, "")
    assert not any("mqtt" in path for path in site.requests)
    tap(mei, "to-live", "join")
    expect(at(mei, "problem")).to_contain_text("give a name")
    link = fragment(at(join(mei, "Mei"), "invite").get_attribute("data-link"))
    ming = open_page(link, locale="zh-TW", init_script=ALERTS, **PHONE)
    check_accessible(ming)
    tap(ming, "trust")
    expect(at(ming, "privacy")).to_contain_text("加密")
    ming.keyboard.press("Escape")
    join(ming, "阿明")
    odd = join(open_page(link, **PHONE), MARKUP)
    at(mei, "allow-coach").check()
    expect(at(ming, "lobby-rules")).to_contain_text("可以用教練")
    assert seated(ming) == ["Mei", "阿明", MARKUP]
    check_accessible(mei)
    check_no_sideways_scroll(mei)

    start(phones := [mei, ming, odd])
    expect(at(ming, "roll")).to_be_disabled()
    roll(mei)
    hold(mei, 2)
    assert at(ming, "greet-gl").locator("span:not(.visually-hidden)").inner_text() == "祝好運！"
    tap(odd, "greet-gl")
    expect(at(ming, "die").nth(2)).to_have_attribute("aria-pressed", "true")
    expect(at(ming, "said")).to_have_text(f"{MARKUP} gl 祝好運！")
    expect(at(odd, "announcer")).to_contain_text("Mei holds")
    assert ming.evaluate("alerts") == []
    score(mei)
    expect(at(ming, "your-turn")).to_be_visible()
    assert "輪到你了" in ming.title()
    until(ming, "() => alerts.includes('sound') && alerts.includes('vibration')")
    check_table_fits(ming)
    check_accessible(ming)
    for page in [ming, odd, *phones]:
        play_turn(page)
    assert finished_record(mei) == finished_record(ming) == finished_record(odd)
    evenings = [at(at(page, "evening"), "standing").locator("bdi").all_inner_texts() for page in phones]
    assert evenings[0] == evenings[1] == evenings[2] != []

    at(odd, "rematch").dblclick()
    expect(at(mei, "next-game")).to_contain_text("wants a rematch")
    expect(at(odd, "notice-live")).to_have_count(0)
    check_accessible(mei)
    tap(mei, "rematch")
    tap(ming, "rematch")
    roll(ming)
    agree(ming, mei, odd)
    assert fragment(odd.url) == link

    [table] = stored(odd, "liveTables")
    everything = json.dumps(exported(odd))
    assert MARKUP in everything
    assert not any(secret in everything for secret in (table["secret"], table["keys"][0][-43:], table["code"]))
    go(odd, "history")
    at(odd, "game-over").get_by_role("link").click()
    expect(at(odd, "review")).to_be_visible()
    tap(odd, "rematch")
    agree(ming, odd)


def test_a_win_is_celebrated_at_the_winners_device_alone(open_page, brokers):
    mei, link = host(open_page, TWO_BOXES, init_script=CHEERS)
    start(phones := [mei, join(open_page(link, init_script=CHEERS), "Bo")])
    for page in phones * 2:
        play_turn(page)
    assert finished_record(phones[0]) == finished_record(phones[1])
    totals = [int(at(mei, f"total-{seat}").inner_text()) for seat in (1, 2)]
    assert [page.evaluate("cheers.includes('win')") for page in phones] == [total == max(totals) for total in totals]


def test_a_called_hand_does_not_hide_that_its_player_has_gone(open_page, brokers):
    mei, link = host(open_page, "bga")
    start(phones := [mei, join(open_page(link), "Bo")])
    # One throw in five is called, and the table's dice can't be seeded.
    for throw in range(78):
        mover, other = phones[throw // 3 % 2], phones[1 - throw // 3 % 2]
        roll(mover)
        if at(mover, "call").count():
            break
        if throw % 3 == 2:
            score(mover)
    expect(at(other, "call")).to_be_visible()
    mover.close()
    expect(at(other, "talk")).to_contain_text("who is away")


@pytest.mark.host_engine
def test_a_watcher_a_seat_that_moves_and_a_host_who_has_gone(open_page, brokers):
    mei, link = host(open_page)
    bo = join(open_page(link, **DESKTOP), "Bo")
    at(mei, "allow-coach").check()
    start([mei, bo])
    laptop = open_page(link, init_script=ADJUSTABLE_CLOCK, **DESKTOP)
    expect(at(laptop, "role")).to_have_text("You are watching.")
    tap(laptop, "ask-for-next")
    at(laptop, "my-name").fill("Kai")
    tap(laptop, "join")
    expect(at(laptop, "role")).to_contain_text("asked to play the next game")

    tap(bo, "table")
    check_accessible(bo)
    tap(bo, "move-seat")
    private = fragment(shared_link(bo))
    go(laptop, private[2:])
    tap(laptop, "take-seat")
    expect(at(bo, "role")).to_contain_text("moved to another browser")
    assert len(fragment(laptop.url)) < 80, "the private link has left the address"
    go(bo, private[2:])
    expect(at(bo, "offer")).to_contain_text("used already")
    tap(bo, "just-watch")

    # The host's phone is cut off, and she plays on.
    roll(mei)
    agree(mei, laptop)
    mei.evaluate(
        "WebSocket = class { constructor() { throw new Error('no network') } }; dispatchEvent(new Event('online'))"
    )
    expect(at(laptop, "talk")).to_contain_text("Waiting for Mei, who is away. After 60 seconds")
    score(mei)
    go(mei, "")
    expect(at(mei, "my-table")).to_contain_text("Open to send")
    choose_setting(laptop, pace="instant", coach="hint")
    wait_out(laptop, 60_000)
    tap(laptop, "hand-over", "dialog-yes")
    roll(laptop)
    tap(laptop, "hint")
    expect(laptop.locator(".advice")).to_be_visible()
    table = at(mei, "my-table").get_by_role("link").get_attribute("href")
    mei.reload()
    go(mei, table[2:])
    expect(at(mei, "notice-lost-moves")).to_contain_text("One of your moves was set aside")
    expect(at(mei, "talk")).to_contain_text("Bo chose to go on without you")
    expect(mei.get_by_role("img", name="played with help").first).to_be_visible()
    agree(laptop, mei, bo)

    tap(laptop, "table", "quit", "dialog-yes")
    until(laptop, "() => document.querySelector('.roll').disabled")
    go(laptop, "")
    expect(at(laptop, "to-live")).to_be_visible()
    expect(at(laptop, "my-table")).to_have_count(0)


def test_a_table_that_version_1_stored_plays_on(open_page, brokers, site):
    released = json.loads((FIXTURES / "live-1.json").read_text(encoding="utf-8"))
    ming = open_page()
    plant_version_1(ming, site, tables={f"live/{released['row']['id']}": released["row"]})
    ming.goto(site.url)
    expect(at(ming, "my-table")).to_contain_text("Your turn")
    at(ming, "my-table").get_by_role("link").click()
    # This browser gets the host's list from 阿明, under the signature that she gave it then.
    laptop = open_page(f"#/live/{released['privateCode']}")
    tap(laptop, "take-seat")
    expect(at(ming, "role")).to_contain_text("moved to another browser")
    assert laptop.evaluate(BOARD) == released["board"]
    roll(laptop)
    agree(laptop, ming)


def test_over_plain_http_the_screen_says_why_there_is_no_table(open_page):
    page = open_page("#/live/new", init_script="delete Crypto.prototype.subtle")
    expect(at(page, "problem")).to_contain_text("needs a secure address")
