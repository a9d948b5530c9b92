"""The review of a game with rivals: its chart, its verdicts, and the slow work behind them."""

from decimal import Decimal

import pytest
from playwright.sync_api import expect

from fivedice import Written, new_game, replay
from fivedice.game.players import Player
from fivedice.links import Replay, encode
from support.games import played, with_turns
from support.runtime import until, wait_for_engine
from support.screens import (
    IN_DATABASE,
    MEIS,
    PHONE,
    at,
    bring,
    check_accessible,
    check_text_holds,
    choose_setting,
    go,
    hold,
    plant_table,
    second_tab,
    stored,
    tap,
)
from support.short_games import SHORT, gambling, giving_up

# Notes each turn that is sent to be analysed, and holds those back that `allowed` doesn't cover.
ANALYSES = """Object.assign(window, { analysed: [], allowed: Infinity, heldBack: [], workerNames: [] });
// With one core, only the background worker analyses, and so in a known order.
Object.defineProperty(navigator, "hardwareConcurrency", { value: 1, configurable: true });
window.Worker = class extends Worker {
  constructor(url, options) {
    super(url, options);
    workerNames.push(options?.name);
  }
  postMessage(message, ...rest) {
    if (!message.request?.includes('"analyse_turn"')) return super.postMessage(message, ...rest);
    const { turn } = JSON.parse(message.request);
    // A worker that lacks the table is asked again.
    const isRepeat = this.last === message.request;
    this.last = message.request;
    const send = () => {
      if (!isRepeat) analysed.push(turn);
      super.postMessage(message, ...rest);
    };
    if (isRepeat || analysed.length < allowed) return send();
    heldBack.push(send);
    this.dispatchEvent(new MessageEvent("message", { data: { type: "working" } }));
  }
};
window.allow = (count) => {
  allowed = count;
  for (const send of heldBack.splice(0)) send();
};"""


@pytest.fixture
def page(open_page):
    """With the table of the short sheet on the device, as if it had been solved there."""
    page = open_page(init_script=ANALYSES, **PHONE)
    go(page, "history")
    wait_for_engine(page)
    plant_table(page, SHORT)
    return page


def analysed(page) -> list[int]:
    return page.evaluate("analysed")


def allow(page, count: float) -> None:
    page.evaluate("count => allow(count)", count)


def wait_until_held_back(page) -> None:
    until(page, "() => heldBack.length")


def wait_until_reviewed(page, count: int = 1) -> None:
    everything = f"({IN_DATABASE})(['finished', 'getAll', []])"
    until(page, f"async () => (await {everything}).filter((game) => game.reviewed).length === {count}")


def figures(cells) -> list[Decimal]:
    return [Decimal(text.strip("≈%= ").replace("−", "-")) for text in cells.all_text_contents()]


def test_the_chart_leads_to_its_turning_points_and_every_sum_adds_up(page):
    bring(page, gambling(), to="review/g0")
    expect(at(page, "chances").locator("canvas")).to_be_visible()
    for seat, result in enumerate((0, 100)):
        *terms, shown = figures(at(page, "chance-sums").locator(f".sum td:nth-of-type({seat + 1})"))
        assert sum(terms) == shown == result
    at(page, "review-player").select_option("1")
    expect(at(page, "highlight")).to_contain_text("Played to win in round 3")
    *terms, total = figures(at(page, "story").locator("dd"))
    assert (len(terms), sum(terms)) == (4, total)

    last = at(page, "turning-point").last
    expect(last).to_contain_text("Bo rolled")
    expect(last).to_contain_text("Round 3, roll 3 Win chance 13% → 100%")
    last.press("Enter")
    expect(at(page, "step")).to_be_focused()
    expect(at(page, "step")).to_be_in_viewport()
    expect(at(page, "roll-chance")).to_contain_text("13% → 100%")
    tap(page, "step-back")
    expect(at(page, "decision")).to_contain_text("Played for the win")
    expect(at(page, "retry-move")).to_have_count(0)

    at(page, "chance-table").locator("summary").click()
    expect(at(page, "chance-table").locator("tbody tr").first).to_contain_text("≈")
    expect(at(page, "chance-table").locator("tbody tr").last.locator("td")).to_have_text(["0%", "100%"])
    for language in ("en", "zh-Hant"):
        choose_setting(page, language=language)
        check_accessible(page)
        check_text_holds(page)


def test_with_two_cores_both_workers_analyse_and_no_turn_is_done_twice(page):
    page.evaluate("Object.defineProperty(navigator, 'hardwareConcurrency', { value: 2 })")
    game = played(SHORT, ["Mei", "Bo", "Al"])
    allow(page, 0)
    bring(page, game, to="review/g0")
    until(page, "() => heldBack.length === 2")
    allow(page, 99)
    expect(at(page, "chance-sums")).to_be_visible()
    assert sorted(analysed(page)) == list(range(len(game.turns)))


def test_giving_up_the_win_is_a_mistake_to_try_again_and_analyse_against_the_rival(page):
    bring(page, giving_up(), to="review/g0?move=7")
    expect(at(page, "decision")).to_contain_text("Win chance −12.5%")
    expect(at(page, "chance-worse")).to_have_text("Win chance 0.0%")
    expect(at(page, "chance-better")).to_have_text("Win chance 12.5%")
    expect(at(page, "stakes")).to_contain_text("You need 29 more to win")
    tap(page, "analyse-move")
    expect(at(page, "advised-move").first).to_contain_text("12.5%")
    page.go_back()
    tap(page, "retry-move", "box-chance", "answer")
    expect(at(page, "judgement")).to_contain_text("There's a better move")
    tap(page, "retry-move")
    hold(page, 0, 1, 2)
    tap(page, "answer")
    expect(at(page, "judgement")).to_contain_text("Right!")

    choose_setting(page, aim="points")
    expect(at(page, "decision")).to_contain_text("Best move")
    assert sorted(analysed(page)) == list(range(6))


def test_the_review_shows_what_it_can_analyses_what_is_looked_at_first_and_stops_when_left(page):
    allow(page, 0)
    bring(page, giving_up(), to="review/g0?player=2&mistake=2")
    expect(at(page, "chances-coming")).to_contain_text("0 of 6 turns")
    expect(at(page, "checking")).to_be_visible()
    expect(at(page, "review-unsettled")).to_be_visible()
    expect(page.locator(".accuracy, .cost")).to_have_count(0)
    check_accessible(page)

    allow(page, 3)
    expect(at(page, "step")).to_contain_text("Mistake 2 of")
    expect(at(page, "chances-coming")).to_contain_text("3 of 6 turns")
    assert analysed(page) == [1, 3, 5]
    wait_until_held_back(page)
    go(page, "rules")
    expect(at(page, "stepper")).to_have_count(0)
    allow(page, 99)
    # What must not happen has no sign to wait for.
    page.wait_for_timeout(700)
    assert analysed(page) == [1, 3, 5, 0]
    page.go_back()
    expect(at(page, "chance-sums")).to_be_visible()
    assert analysed(page) == [1, 3, 5, 0, 2, 4]


def test_the_story_is_analysed_first_and_settles_without_moving_or_losing_the_focus(page):
    allow(page, 0)
    bring(page, giving_up(), to="review/g0?player=2")
    rows = at(page, "story-move")
    expect(rows.last).to_contain_text("Checking")
    rows.last.focus()
    places = "all => all.map((link) => [link.dataset.move, link.offsetTop, link.offsetHeight])"
    before = rows.evaluate_all(places)
    allow(page, 3)
    expect(at(page, "story")).not_to_contain_text("Checking")
    assert sorted(analysed(page)) == [1, 3, 5]
    assert rows.evaluate_all(places) == before
    expect(rows.last).to_be_focused()


def test_the_story_is_that_of_whoever_plays_on_this_device_and_a_reload_keeps_another(page):
    bring(page, played(SHORT, ["Bo", "Mei"]), to="review/g0", settings=MEIS)
    expect(at(page, "review-player")).to_have_value("1")
    at(page, "review-player").select_option("0")
    page.reload()
    expect(at(page, "review-player")).to_have_value("0")
    expect(at(page, "story")).to_be_in_viewport(ratio=1)


def test_a_reload_and_a_second_tab_analyse_nothing_again_but_what_is_damaged(page):
    bring(page, gambling(), to="review/g0")
    expect(at(page, "chance-sums")).to_be_visible()
    sums = at(page, "chance-sums").text_content()
    page.reload()
    for tab in (page, second_tab(page)):
        expect(at(tab, "chance-sums")).to_have_text(sums)
        assert analysed(tab) == []
    page.evaluate("""() => {
      const key = Object.keys(localStorage).find((each) => each.endsWith(":weighed"));
      localStorage[key] = localStorage[key].replace('"start"', '"lost"');
    }""")
    page.reload()
    expect(at(page, "chance-sums")).to_have_text(sums)
    assert analysed(page) == [0]


def test_a_replay_link_has_the_chart_and_leaves_nothing_on_the_device(page):
    go(page, f"l/{encode(Replay(gambling()))}")
    expect(at(page, "turning-point")).to_have_count(3)
    assert not any(key.endswith(":weighed") for key in page.evaluate("Object.keys(localStorage)"))
    assert stored(page, "puzzles") == []


def test_a_corrected_pad_game_is_analysed_afresh(page):
    entries = [("sixes", 18, 18), ("small_straight", 15, 15), ("chance", 25, 20)]
    turns = [Written(seat, box, points[seat]) for box, *points in entries for seat in (0, 1)]
    bring(page, replay(new_game(SHORT, ["Mei", "Bo"], real_dice=True), turns), to="review/g0")
    results = at(page, "chance-sums").locator("tbody tr").last.locator("td")
    expect(results).to_have_text(["100.0%", "0.0%"])
    go(page, "game/g0")
    tap(page, "entry-1-small_straight", "points-0", "confirm")
    expect(at(page, "edits")).to_be_visible()
    tap(page, "review")
    expect(results).to_have_text(["0.0%", "100.0%"])


def test_the_result_and_a_rematch_wait_for_no_analysis_and_a_closed_page_catches_up(page):
    allow(page, 0)
    game = with_turns(
        new_game(SHORT, ["", "Bo"]), *(f"66661 {box}" for box in ("small_straight", "chance") for _ in "AB")
    )
    bring(page, with_turns(game, "66661 sixes"))
    tap(page, "roll", "box-sixes", "confirm")
    expect(at(page, "result")).to_be_visible()
    wait_until_held_back(page)
    tap(page, "rematch", "roll")
    expect(at(page, "roll")).to_have_attribute("data-rolls-left", "2")
    assert ([game["reviewed"] for game in stored(page, "finished")], stored(page, "puzzles")) == ([False], [])

    page.reload()
    wait_until_reviewed(page)
    until(page, f"async () => (await ({IN_DATABASE})(['puzzles', 'getAll', []])).length")


def test_the_review_in_view_goes_ahead_of_one_in_the_background(page):
    allow(page, 0)
    bring(page, played(SHORT, ["A", "B", "C"]), gambling())
    wait_until_held_back(page)
    go(page, "review/g1")
    expect(at(page, "story")).to_contain_text("Checking")
    allow(page, 7)
    expect(at(page, "chance-sums")).to_be_visible()
    allow(page, 99)
    wait_until_reviewed(page, 2)


def test_the_statistics_give_imported_games_with_rivals_their_accuracy(page):
    bring(page, *(played(SHORT, ["Mei", "Bo"], luck) for luck in range(5)), to="stats")
    wait_until_reviewed(page, 5)
    expect(at(page, "no-accuracy")).to_have_count(0)


def test_solo_games_and_shared_dice_have_no_chart_and_start_no_second_worker(page):
    bring(page, played(SHORT), played(SHORT, ["Mei", Player(computer="good")], seed="s"), to="")
    for game in ("g0", "g1"):
        go(page, f"game/{game}")
        tap(page, "review")
        expect(at(page, "analyse-move")).to_be_visible()
        expect(at(page, "chances")).to_have_count(0)
    assert "second engine" not in page.evaluate("workerNames")
