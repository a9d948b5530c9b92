"""Entering dice and points on the score pad."""

from playwright.sync_api import expect

from fivedice import new_game, ruleset
from support.games import with_turns
from support.screens import PHONE, at, bring, choose_setting, go, hold, stored_games, tap

COUNT_WAKE_LOCKS = """window.locks = 0;
  (navigator.wakeLock ?? {}).request = async () => (locks++, { release: () => locks-- })"""


def start_pad(open_page, rules="bga", **options):
    page = open_page(f"#/setup/pad?rules={rules}", **options)
    tap(page, "start")
    expect(at(page, "key-1")).to_be_visible()
    return page


def tap_dice(page, faces: str) -> None:
    tap(page, *(f"key-{face}" for face in faces))


def test_dice_are_tapped_or_typed_and_faults_are_named(open_page):
    page = start_pad(open_page, init_script=COUNT_WAKE_LOCKS, **PHONE)
    tap_dice(page, "12336")
    expect(at(page, "box-sixes")).to_have_attribute("data-points", "6")
    # Both at once, so that the second comes before the engine has answered the first.
    page.evaluate("for (const id of ['erase', 'key-3']) document.querySelector(`[data-testid=${id}]`).click()")
    expect(at(page, "box-three_of_a_kind")).to_have_attribute("data-points", "9")
    tap(page, "box-threes", "confirm")
    expect(at(page, "total-1")).to_have_text("9")
    field = at(page, "dice-text")
    for text, fault in {"1233": "not 4", "123334": "not 6", "12337": "not 7", "1233x": "“x”"}.items():
        field.fill(text)
        field.press("Enter")
        expect(at(page, "problem")).to_contain_text(fault)
    field.fill("（２，二，⚁，3，３，）")
    tap(page, "box-full_house", "confirm")
    expect(at(page, "total-2")).to_have_text("25")
    assert page.evaluate("locks") == 1
    go(page, "")
    expect(at(page, "continue")).to_be_visible()
    assert page.evaluate("locks") == 0


def test_points_are_written_directly_and_can_be_marked_as_five_alike(page):
    bring(page, with_turns(new_game(ruleset("yahtzee"), ["Mei"], real_dice=True), "22222 five_of_a_kind"))
    tap(page, "box-fours")
    expect(page.locator(".chip")).to_have_text(["0", "4", "8", "12", "16", "20"])
    at(page, "points-text").fill("10")
    tap(page, "confirm")
    expect(at(page, "problem")).to_contain_text("Fours can't hold 10")
    tap(page, "points-20", "confirm")
    expect(at(page, "total-1")).to_have_text("170")
    tap(page, "box-large_straight", "five-alike", "points-40", "confirm")
    expect(at(page, "total-1")).to_have_text("310")


def test_the_pad_works_by_keyboard(open_page):
    page = start_pad(open_page)
    page.keyboard.type("11123")
    expect(at(page, "box-ones")).to_have_attribute("data-points", "3")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(at(page, "total-1")).to_have_text("3")
    for key in ("ArrowUp", "2", "8", "Backspace", "0", "Enter"):
        page.keyboard.press(key)
    expect(at(page, "total-2")).to_have_text("20")


def test_the_coach_advises_on_real_dice_and_every_roll_can_be_recorded(open_page):
    page = start_pad(open_page, "chaser")
    choose_setting(page, coach="hint")
    tap_dice(page, "33222")
    tap(page, "hint")
    expect(at(page, "advised-move").first).to_contain_text("Two Beans for 6")
    page.locator("[name=rerolls][value='2']").check()
    expect(at(page, "advised-move").first).to_contain_text("Hold")
    tap(page, "box-twos", "confirm")
    expect(at(page, "total-1")).to_have_text("6")
    choose_setting(page, padEntry="rolls")
    at(page, "dice-text").fill("61626")
    expect(at(page, "box-sixes")).to_have_attribute("data-points", "18")
    hold(page, 0, 2, 4)
    tap_dice(page, "55")
    expect(at(page, "box-full_house")).to_have_attribute("data-points", "28")
    tap(page, "box-full_house", "confirm")
    expect(at(page, "total-2")).to_have_text("28")
    assert [each.faces for each in stored_games(page)[0].turns[1].rolls] == [(6, 1, 6, 2, 6), (6, 5, 6, 5, 6)]
