"""The feel of the table: the throw, called hands, celebrations, sound, and finding one's way round the sheets."""

from playwright.sync_api import expect

from fivedice import Player, new_game, ruleset
from fivedice.game.luck import seeded_face
from support.games import rolled, with_turns
from support.playing import roll
from support.screens import CHEERS, PHONE, at, bring, go, tap

BGA = ruleset("bga")
SIXTY = ["11123 ones", "22213 twos", "33312 threes", "44412 fours", "55512 fives"]
FIVE_ALIKE_SEED = next(
    seed for seed in map(str, range(10_000)) if len({seeded_face(seed, 1, 1, die) for die in range(1, 6)}) == 1
)


def test_a_made_hand_is_called_and_its_box_lights_up(page):
    fresh = new_game(BGA, ["Mei"])
    bring(
        page, rolled(fresh, "25525"), rolled(fresh, "25521"), rolled(with_turns(fresh, "11111 five_of_a_kind"), "33333")
    )
    expect(at(page, "call")).to_have_text("Full house!")
    expect(page.locator(".box.called")).to_have_attribute("data-testid", "box-full_house")
    go(page, "game/g1")
    expect(at(page, "die").last).to_have_attribute("data-face", "1")
    expect(page.locator(".call, .called")).to_have_count(0)
    go(page, "game/g2")
    expect(at(page, "call")).to_have_text("Five alike!")
    # Only a throw that is seen is celebrated, and not the sight of its dice later.
    expect(at(page, "celebration")).to_have_count(0)


def test_five_alike_is_celebrated_at_once_in_a_still_picture_that_takes_no_tap(open_page):
    page = open_page(f"#/new?rules=bga&players=1&seed={FIVE_ALIKE_SEED}", **PHONE)
    # It would be gone before a busy machine had looked.
    page.evaluate("() => { const later = setTimeout; setTimeout = (work, ms) => later(work, ms === 2600 ? 1e6 : ms) }")
    roll(page)
    expect(at(page, "celebration")).to_have_text("Yatzy!")
    expect(at(page, "announcer")).to_contain_text("Yatzy!")
    assert page.evaluate("document.getAnimations().length") == 0
    tap(page, "box-five_of_a_kind", "confirm")
    expect(at(page, "total-1")).to_have_text("50")


def test_the_bonus_and_a_persons_win_are_celebrated_and_a_computers_is_not(open_page):
    page, rules = open_page(init_script=CHEERS), ruleset("chaser")
    *boxes, last = rules.index

    def last_turn(mine: str, theirs: str):
        turns = [f"{dice} {box}" for box in boxes for dice in (theirs, mine)]
        game = new_game(rules, [Player(computer="good"), "Mei"])
        return rolled(with_turns(game, *turns, f"{theirs} {last}"), mine)

    bonus = rolled(with_turns(new_game(BGA, ["Mei"]), *SIXTY), "66612")
    bring(page, last_turn("11223", "66655"), bonus, last_turn("66655", "11223"))
    for number, box in enumerate([last, "sixes", last]):
        go(page, f"game/g{number}")
        tap(page, f"box-{box}", "confirm")
        expect(page.locator("[data-testid=result], [data-rolls-left='3']")).to_be_visible()
    assert page.evaluate("cheers")[:2] == ["bonus", "win"]


def test_an_undo_and_a_redo_earn_no_second_cheer(open_page):
    page = open_page(init_script=CHEERS)
    bring(page, with_turns(new_game(BGA, ["Mei"], real_dice=True), *SIXTY))
    tap(page, *(f"key-{face}" for face in "66612"), "box-sixes", "confirm")
    for button, total in ((None, "98"), ("undo", "45"), ("redo", "98")):
        if button:
            tap(page, button)
        expect(at(page, "total-1")).to_have_text(total)
    assert page.evaluate("cheers") == ["bonus"]


def test_a_tab_in_the_background_does_not_cheer_along(open_page):
    page = open_page(init_script=CHEERS)
    bring(page, rolled(with_turns(new_game(BGA, ["Mei"]), *SIXTY), "66612"))
    behind = page.context.new_page()
    behind.goto(page.url)
    expect(at(behind, "box-sixes")).to_be_enabled()
    behind.evaluate("Object.defineProperty(document, 'hidden', { value: true })")
    tap(page, "box-sixes", "confirm")
    for tab in (page, behind):
        expect(at(tab, "total-1")).to_have_text("98")
    assert (page.evaluate("cheers"), behind.evaluate("cheers")) == (["bonus"], [])
