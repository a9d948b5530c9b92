"""Challenges, replies, replay links and the daily game."""

import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from fivedice import Record, new_game, ruleset
from fivedice.links import Challenge, Reply, decode, encode
from fivedice.strategy.bots import play_out
from sitebuild.paths import NODE_MODULES
from solver.solved import table_of
from support.games import played
from support.playing import NEW_GAME, play_turn, roll, table, write_best_box
from support.runtime import go_offline, wait_until_cached
from support.screens import (
    PHONE,
    at,
    bring,
    choose_setting,
    exported,
    fragment,
    go,
    second_tab,
    shared_link,
    stored,
    stored_games,
    tap,
)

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


@pytest.mark.service_worker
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
    at(friend, "your-name").fill("阿明")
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
    page.locator("[name=greeting][value=hf]").check()
    expect(at(page, "share-text")).to_have_value(
        f"{page.url.split('#')[0]}?openExternalBrowser=1#/l/{encode(CHALLENGE)}"
    )
    tap(page, "share")
    assert decode(page.evaluate("shared")) == CHALLENGE


def test_replies_build_one_leaderboard(page):
    friends = [played(CHASER, [name], luck=luck, seed="s") for luck, name in enumerate(["Al", "Bo"], 1)]
    bring(page, MEI)
    for game in [*friends, friends[0]]:
        go(page, "friends")
        at(page, "paste-link").fill(f"Look! {page.url.split('#')[0]}#/l/{encode(Reply(CHALLENGE, game))}, thanks")
        tap(page, "open-link")
        expect(at(page, "comparison")).to_contain_text(game.players[0].name)
    go(page, "friends")
    totals = sorted((game.totals[0] for game in [MEI, *friends]), reverse=True)
    expect(at(page, "leaderboard").locator("li > b")).to_have_text(list(map(str, totals)))
    expect(page.locator("main")).to_contain_text("honour game")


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


def test_links_leave_a_game_in_progress_and_all_that_is_stored_alone(open_page):
    page = open_page(NEW_GAME)
    before = roll(page)
    kept = exported(page)
    code = encode(CHALLENGE)
    faults = {
        code[:-9]: "cut off",
        code[:20] + code[20:].swapcase(): "altered",
        "9" + code[1:]: "newer version",
        "1" * 20_000: "too long",
    }
    for text, message in faults.items():
        go(page, f"l/{text}")
        expect(at(page, "problem")).to_contain_text(message)
    page.evaluate("hash => { location.hash = hash }", quote(f"/l/{code}", safe=""))
    expect(at(page, "invitation")).to_contain_text("You have a game in progress")
    tap(page, "keep-game")
    assert table(page) == before
    assert exported(page) | {"exported": 0} == kept | {"exported": 0}


def test_any_finished_game_has_a_replay_link_that_stores_nothing(open_page):
    page, game = open_page(), played("yacht", ["Mei", "Bo"], real_dice=True)
    bring(page, game)
    tap(page, "review", "replay-link")
    viewer = open_page(fragment(shared_link(page)))
    expect(viewer.locator(".scorecard .total td")).to_have_text(list(map(str, game.totals)))
    tap(viewer, "step-last")
    expect(at(viewer, "step")).to_contain_text("Bo")
    assert stored_games(viewer) == []


def test_the_daily_game_follows_the_local_date_and_counts_the_first_attempt(open_page):
    page = open_page(timezone_id="Asia/Taipei")
    page.clock.set_fixed_time("2026-03-01T17:00Z")
    go(page, "setup")
    at(page, "name-1").fill("Mei")
    tap(page, "start")
    expect(at(page, "roll")).to_be_visible()
    go(page, "daily?rules=chaser")
    tap(page, "play")
    filled = {}
    while len(filled) < len(CHASER.boxes):
        play_turn(page, filled)
    tap(page, "daily-result", "play")
    play_turn(page, {})
    go(page, "daily?rules=chaser")
    seed, total = "daily/2026-03-02/chaser", sum(filled.values())
    assert {(game.seed, game.players[0].name) for game in stored_games(page)} == {(seed, "Mei")}
    perfect = play_out(table_of(CHASER), new_game(CHASER, [""], seed=seed), "perfect").totals[0]
    expect(page.locator(".daily-scores dd, [data-testid=streak]")).to_have_text([str(total), str(perfect), "1"])
    assert at(page, "share-text").input_value().splitlines()[:2] == [
        "🎲 Five Dice daily, 2026-03-02, Chaser",
        f"I scored {total}; perfect play made {perfect}.",
    ]
    for moment, streak in (("2026-03-02T17:00Z", "1"), ("2026-03-03T17:00Z", "0")):
        page.clock.set_fixed_time(moment)
        page.reload()
        expect(page.locator(".daily-scores dd, [data-testid=streak]")).to_have_text([streak])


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


def test_the_paste_box_opens_any_link_of_ours(page, site):
    link = f"{site.url}?openExternalBrowser=1#/"
    code = encode(CHALLENGE)
    texts = {
        f"🎲 Five Dice daily I scored 9. 🔥 Day 1 {link}daily?rules=chaser": "streak",
        f"看 https://example.invalid/#/x 和 {link}daily，快來玩": "streak",
        f"“{link}new?rules=chaser&seed=abc” she said": "roll",
        quote(f"{link}rules?rules=yacht", safe=""): "rule-ones",
        f"({link}l/{code[:30]} {code[30:]})": "invitation",
        code: "invitation",
        f"Try {site.url}!": "to-daily",
    }
    for text, sign in texts.items():
        go(page, "friends")
        at(page, "paste-link").fill(text)
        tap(page, "open-link")
        expect(at(page, sign)).to_be_visible()
    go(page, "friends")
    at(page, "paste-link").fill("See you at 8")
    tap(page, "open-link")
    expect(at(page, "problem")).to_contain_text("no Five Dice link")


def test_what_a_chat_adds_to_a_link_changes_nothing(page, site):
    endings = ["”", "】", "*", "~", "，快來玩", "～快來", "»", "|", "!!)", " ❤\ufe0f", "\u200b", "\u3000好玩", "😀快來"]
    seeds = {f"abc{ending}": "abc" for ending in endings} | {
        seed: seed for seed in ("a-b", "a.b_c", "🎲", "快艇", "कि")
    }
    for typed, seed in seeds.items():
        go(page, f"new?rules=chaser&seed={typed}")
        expect(page).to_have_url(re.compile("#/game/"))
        assert stored_games(page)[-1].seed == seed, typed
    go(page, "new?players=2&rules=chaser，快來玩")
    expect(at(page, "total-2")).to_be_visible()
    go(page, "setup?rules=bga&joker=none&name=\u202eOurs")
    assert at(page, "rules-picker").locator(":checked").text_content() == "Ours"
    for separators in ("%23/l/", "%23%2Fl%2F", "%2523%252Fl%252F"):
        page.goto(f"{site.url}?openExternalBrowser=1{separators}{encode(CHALLENGE)}")
        expect(at(page, "invitation")).to_be_visible()


def test_a_challenge_accepted_in_two_tabs_is_a_second_try_in_the_one_that_rolls_later(page):
    other = second_tab(page)
    for tab in (page, other):
        go(tab, f"l/{encode(CHALLENGE)}")
        tap(tab, "accept")
        table(tab)
    for tab in (other, page):
        roll(tab)
    assert ["Second try" in tab.locator("h1").text_content() for tab in (other, page)] == [False, True]
