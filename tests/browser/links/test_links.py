"""Opening a link, however a chat has treated it."""

import re
from urllib.parse import quote

from playwright.sync_api import expect

from fivedice import ruleset
from fivedice.links import Challenge, encode
from support.games import played
from support.playing import NEW_GAME, roll, table
from support.screens import at, bring, exported, fragment, go, shared_link, stored_games, tap

CHASER = ruleset("chaser")
MEI = played(CHASER, ["Mei"], seed="s")
CHALLENGE = Challenge(MEI, greeting="hf")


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
