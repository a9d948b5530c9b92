"""Every write is guarded, and reports what really happened."""

import json

import pytest
from playwright.sync_api import expect

from fivedice import Record, new_game, ruleset
from support.delays import DELAYS, deliver, wait_until_delayed
from support.games import played, rolled
from support.playing import NEW_GAME, play_turn, roll, table, wait_for_rolls_left, write_best_box
from support.runtime import until
from support.screens import (
    NOON,
    at,
    bring,
    choose_setting,
    deafen,
    export_of,
    exported,
    go,
    held,
    hold,
    import_file,
    second_tab,
    stored,
    stored_games,
    tap,
)
from support.storage import FAULTS, set_fault

CHASER = ruleset("chaser")
BEGUN = rolled(new_game(CHASER, ["Mei"]), "12333")


@pytest.fixture
def page(open_page):
    return open_page(init_script=FAULTS + DELAYS)


@pytest.mark.parametrize("fault", ["lost", "full"])
def test_saving_resumes_at_the_next_move_and_when_the_tab_returns(page, fault):
    go(page, NEW_GAME[2:])
    filled = {}
    play_turn(page, filled)
    for resume in (roll, lambda page: page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")):
        set_fault(page, fault)
        roll(page)
        write_best_box(page, filled)
        expect(at(page, "notice-storage")).to_contain_text({"lost": "isn't letting", "full": "is full"}[fault])
        set_fault(page, None)
        resume(page)
        expect(at(page, "notice-storage")).to_have_count(0)
        before = table(page)
        page.reload()
        assert (table(page), stored_games(page)[0].sheet.filled) == (before, filled)


def test_moves_that_waited_never_overwrite_another_tabs_and_can_be_brought_back(page):
    bring(page, BEGUN)
    other = second_tab(page)
    deafen(other)
    set_fault(page, "lost")
    write_best_box(page, {})
    roll(page)
    tap(other, "box-ones", "confirm")
    expect(at(other, "total-1")).to_have_text("1")
    assert [len(game["events"]) for game in exported(page)["games"]] == [3]
    expect(at(page, "export-note")).to_contain_text("couldn't be read")
    set_fault(page, None)
    expect(at(page, "notice-unsaved")).to_contain_text("set aside")
    assert stored_games(page)[0].totals == (1,)
    page.reload()
    tap(page, "use-copy", "open-disputes")
    expect(at(page, "settle")).to_have_count(2)
    at(page, "settle").filter(has_text="9").click()
    expect(at(page, "total-1")).to_have_text("9")
    assert stored(page, "setAside") == []


def test_an_import_keeps_the_turns_that_another_tab_plays_meanwhile(page):
    finished = [played(CHASER, ["Mei"], luck=luck) for luck in range(2)]
    bring(page, BEGUN, *finished, to="stats")
    other = second_tab(page, "game/g0")
    expect(at(page, "leaks")).to_contain_text("only 2 games")
    # Holds back the answer about the games themselves, which comes after they have been read.
    page.evaluate("""() => {
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (message) {
        if (!window.held && /"op":"merge"/.test(message.request)) window.held = late.reply = [];
        postMessage.call(this, message);
      };
    }""")
    import_file(page, export_of(Record(rolled(new_game(CHASER, ["May"]), "12333"), "g0", renamed=(NOON,))))
    until(page, "() => window.held")
    wait_until_delayed(page, "reply")
    filled = {}
    write_best_box(other, filled)
    play_turn(other, filled)
    deliver(page, "reply")
    expect(other.locator("thead")).to_contain_text("May")
    play_turn(other, filled)
    assert stored_games(page)[0].sheet.filled == filled


def test_a_new_name_from_another_tab_costs_no_move(page):
    bring(page, BEGUN)
    other = second_tab(page, "data")
    deafen(other)
    import_file(other, export_of(Record(rolled(new_game(CHASER, ["May"]), "12333"), "g0", renamed=(NOON,))))
    expect(at(other, "import-report")).to_contain_text("Brought 1 game up to date.")
    tap(page, "box-threes", "confirm")
    expect(at(page, "talk")).to_contain_text("May scored 9")


def test_what_finds_no_room_is_refused_whole_and_play_goes_on_saving(page):
    bring(page, BEGUN)
    set_fault(page, "little room")
    import_file(page, export_of(*(Record(played(CHASER, luck=n), f"other{n}") for n in range(10))))
    expect(at(page, "problem")).to_contain_text("isn't room for this")
    go(page, "game/g0")
    tap(page, "box-threes", "confirm")
    wait_for_rolls_left(page, 3)
    assert [game.totals for game in stored_games(page)] == [(9,)]
    expect(at(page, "notice-storage")).to_have_count(0)
    go(page, "house?rules=bga&joker=none&name=Ours")
    expect(at(page, "par").or_(at(page, "solve"))).to_be_visible()
    set_fault(page, "full")
    tap(page, "keep-rules")
    expect(at(page, "problem")).to_contain_text("isn't room for this")
    expect(page.get_by_text("is kept")).to_have_count(0)


def test_a_game_deleted_in_another_tab_comes_back_only_when_asked(page):
    bring(page, BEGUN)
    other = second_tab(page, "history")
    for is_deaf in (False, True):
        if is_deaf:
            deafen(other)
        tap(other, "delete", "dialog-yes")
        expect(at(other, "game-open")).to_have_count(0)
        if is_deaf:
            tap(page, "roll")
        expect(at(page, "deleted")).to_contain_text("has been deleted")
        assert stored_games(page) == []
        tap(page, "bring-back")
        assert (table(page)["faces"], stored_games(page)) == ([1, 2, 3, 3, 3], [BEGUN])


def test_holds_outlive_the_page_and_each_game_has_its_own(page):
    bring(page, rolled(BEGUN, "12333", [0, 1]), BEGUN)
    expect(at(page, "die").first).to_have_attribute("aria-pressed", "true")
    hold(page, 0, 1, 2, 3)
    go(page, "game/g1")
    wait_for_rolls_left(page, 2)
    hold(page, 4)
    other = second_tab(page, "game/g0")
    page.close()
    assert (table(other)["rolls_left"], held(other)) == (1, [2, 3])
    go(other, "game/g1")
    wait_for_rolls_left(other, 2)
    assert held(other) == [4]


def test_a_tab_that_missed_a_change_of_settings_does_not_undo_it(page):
    expect(at(page, "play")).to_be_visible()
    read = "localStorage.getItem(`fivedice:${location.pathname}:settings`)"
    page.evaluate(read.replace("getItem", "setItem").replace("`)", """`, '{"theme": "dark"}')"""))
    choose_setting(page, sound="off")
    assert json.loads(page.evaluate(read)).items() >= {"theme": "dark", "sound": "off"}.items()
