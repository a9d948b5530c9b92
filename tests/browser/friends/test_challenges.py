"""Challenges, replies and their leaderboards."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from fivedice import Record, ruleset
from fivedice.links import Challenge, Reply, decode, encode
from sitebuild.paths import NODE_MODULES
from support.games import played
from support.playing import roll, table, write_best_box
from support.runtime import go_offline, wait_until_cached
from support.screens import MEIS, PHONE, at, bring, choose_setting, fragment, go, second_tab, shared_link, stored, tap

CHASER = ruleset("chaser")
MEI = played(CHASER, ["Mei"], seed="s")
CHALLENGE = Challenge(MEI, greeting="hf")
READ_QR = """(canvas) => {
  const large = new OffscreenCanvas(canvas.width * 4, canvas.height * 4).getContext("2d");
  large.imageSmoothingEnabled = false;
  large.drawImage(canvas, 0, 0, large.canvas.width, large.canvas.height);
  const { data, width, height } = large.getImageData(0, 0, large.canvas.width, large.canvas.height);
  return jsQR(data, width, height).data;
}"""

COPIES = "navigator.clipboard.writeText = async (text) => { window.copied = text }"


@pytest.mark.service_worker
@pytest.mark.host_engine
def test_a_challenge_goes_to_a_friend_and_comes_back(open_page, site):
    mine = open_page(permissions=["clipboard-read", "clipboard-write"])
    bring(mine, MEI)
    tap(mine, "challenge", "copy")
    expect(mine.locator("dialog")).to_contain_text("Can you beat me at Chaser?")
    mine.evaluate((NODE_MODULES / "jsqr/dist/jsQR.js").read_text(encoding="utf-8"))
    scanned = mine.locator(".qr canvas").evaluate(READ_QR)
    link = shared_link(mine)
    assert link == scanned
    assert mine.evaluate("navigator.clipboard.readText()").endswith(f"You get the same dice.\n{link}")
    assert len(link) < 400

    friend = open_page(**PHONE)
    choose_setting(friend, coach="warn")
    wait_until_cached(friend)
    go_offline(friend, site)
    friend.goto(f"{site.url}?utm_source=chat{fragment(link)}。")
    expect(at(friend, "invitation")).to_contain_text("Mei challenges you gl good luck!")
    at(friend, "my-name").fill("阿明")
    tap(friend, "accept")
    filled = {}
    for turn in MEI.turns:
        assert tuple(roll(friend)["faces"]) == turn.rolls[0].faces
        expect(friend.locator(".player b").last).to_have_text(str(turn.before.total))
        expect(at(friend, "hint")).to_have_count(0)
        write_best_box(friend, filled)
    tap(friend, "compare", "challenge")
    reply = shared_link(friend)

    site.down = False
    mine.goto(reply)
    for page in (friend, mine):
        expect(at(page, "verdict")).to_contain_text(["Mei", "阿明"])
        expect(page.locator(".scorecard .total td")).to_have_text([str(MEI.totals[0]), str(sum(filled.values()))])
    expect(at(mine, "parting")).to_have_text(at(friend, "parting").all_text_contents())
    expect(at(mine, "comparison")).to_contain_text("gg")


def test_web_share_is_used_where_there_is_one_and_carries_the_greeting(open_page):
    page = open_page(init_script="navigator.share = async (data) => { window.shared = data.url }")
    bring(page, MEI)
    tap(page, "challenge")
    expect(at(page, "share-text")).to_be_visible()
    first = at(page, "share-text").input_value()
    assert first.startswith(f"{page.url.split('#')[0]}?openExternalBrowser=1#/l/")
    page.locator("[name=greeting][value=hf]").check()
    expect(at(page, "share-text")).not_to_have_value(first)
    tap(page, "share")
    assert decode(page.evaluate("shared")) == replace(CHALLENGE, sender=decode(first).sender)


def test_replies_build_one_leaderboard(page):
    friends = [played(CHASER, [name], luck=luck, seed="s") for luck, name in enumerate(["Al", "Bo"], 1)]
    bring(page, MEI, settings=MEIS)
    for game in [*friends, friends[0]]:
        go(page, "friends")
        at(page, "paste-link").fill(f"Look! {page.url.split('#')[0]}#/l/{encode(Reply(CHALLENGE, game))}, thanks")
        tap(page, "open-link")
        expect(at(page, "comparison")).to_contain_text(game.players[0].name)
    go(page, "friends")
    totals = sorted((game.totals[0] for game in [MEI, *friends]), reverse=True)
    expect(at(page, "leaderboard").locator("li > b")).to_have_text(list(map(str, totals)))
    expect(at(page, "versus").locator("tbody bdi")).to_have_text(["Al", "Bo"])
    expect(page.locator("main")).to_contain_text("honour game")


@pytest.mark.host_engine
def test_a_reply_is_not_shown_unasked_to_someone_who_may_still_play_its_dice(open_page, site):
    rules = ruleset("chaser", groups="distinct")
    games = [played(rules, [name], luck=luck, seed="s") for luck, name in enumerate(["Mei", "Al"])]
    page = open_page(f"#/l/{encode(Reply(Challenge(games[0]), games[1]))}")
    tap(page, "play-first")
    expect(at(page, "invitation")).to_contain_text("Mei challenges you")
    assert stored(page, "replies") == []
    page.go_back()
    # The sheets don't wait for these house rules to be solved.
    site.hold("numpy")
    tap(page, "show-anyway")
    expect(page.locator(".scorecard .total td")).to_have_text([str(game.totals[0]) for game in games])
    site.release()
    expect(at(page, "verdict")).to_have_count(2)


def test_a_friends_board_has_their_own_game_marks_second_tries_and_loses_one_row(page):
    own, al, again = (played(CHASER, [name], luck=luck, seed="s") for luck, name in enumerate(["Bo", "Al", "Al"], 1))
    bring(page, Record(own, "g0", challenge=encode(CHALLENGE)))
    for game in (played(CHASER, [""], luck=2, seed="s"), al, again):
        go(page, "")
        go(page, f"l/{encode(Reply(CHALLENGE, game))}")
        expect(at(page, "comparison")).to_contain_text(str(game.totals[0]))
        expect(at(page, "comparison")).to_contain_text(game.players[0].name or "Friend")
    go(page, "friends")
    rows = at(page, "standing")
    expect(rows).to_have_count(4)
    expect(rows.filter(has_text="Second try").locator("> b")).to_have_text(str(again.totals[0]))
    tap(rows.filter(has_text="Second try"), "remove-row")
    tap(page, "dialog-yes")
    expect(rows).to_have_count(3)
    assert sorted(rows.locator("bdi").all_text_contents()) == ["Al", "Bo", "Mei"]
    go(page, "stats")
    expect(at(page, "versus").locator("tbody tr")).to_have_count(2)
    go(page, f"l/{encode(CHALLENGE)}")
    expect(at(page, "attempt")).to_contain_text("second try")
    tap(page, "accept")
    expect(page.locator("h1")).to_contain_text("Second try")


def test_a_challenge_accepted_in_two_tabs_is_a_second_try_in_the_one_that_rolls_later(page):
    other = second_tab(page)
    for tab in (page, other):
        go(tab, f"l/{encode(CHALLENGE)}")
        tap(tab, "accept")
        table(tab)
    for tab in (other, page):
        roll(tab)
    assert ["Second try" in tab.locator("h1").text_content() for tab in (other, page)] == [False, True]


@pytest.mark.host_engine
def test_an_invitation_says_who_and_what_and_its_result_leads_with_a_reply_that_has_words(open_page):
    challenge = Challenge(played(ruleset("chaser"), ["Bo"], seed="s"))
    page = open_page(f"#/l/{encode(challenge)}", locale="zh-TW", init_script=COPIES, **PHONE)
    expect(page.locator(".invited h2")).to_have_text("Bo 向你挑戰")
    expect(page.locator(".invited .cube")).to_have_count(5)
    expect(at(page, "rules-on-offer")).to_contain_text("追擊者")
    expect(at(page, "accept")).to_be_in_viewport()
    bring(page, Record(played(CHASER, [""], luck=1, seed="s"), "g0", challenge=encode(challenge)))
    expect(page.locator(".next-step .button")).to_have_text("回覆成績")
    tap(page, "challenge", "copy")
    assert page.evaluate("copied") == f"🎲 你的追擊者挑戰我玩完了，來看誰贏！\n{at(page, 'share-text').input_value()}"
