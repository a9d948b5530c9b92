"""The largest sheets, solved by the game itself while a person rolls and scores."""

import time

from bench._bench import peaks_of, spread
from support.large_sheets import LARGE_SHEETS, own_game
from support.runtime import wait_for_snapshot
from support.screens import PHONE, at, choose_setting

# `move` taps Roll, or else a box and Confirm, and notes how long the move takes to be drawn.
KEEP_PLAYING = """() => {
  window.waits = [];
  const find = (selector) => document.querySelector(selector);
  const state = () => find("[data-testid=roll]").dataset.rollsLeft;
  const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
  const time = async (button) => {
    const [before, began] = [state(), performance.now()];
    button.click();
    while (state() === before) await pause(4);
    waits.push(performance.now() - began);
  };
  window.move = async () => {
    const roll = find("[data-testid=roll]:enabled");
    if (state() !== "0") return roll && time(roll);
    find("[data-testid^=box-][data-points]:enabled")?.click();
    await pause(50);
    const confirm = find("[data-testid=confirm]:enabled");
    if (confirm) await time(confirm);
  };
}"""
MOVES = 60
"""Fewer than a game has. They are spread over the solve, and come thickest while its table is loaded and stored."""


def run(bench):
    names = bench.choose(quick=["tallest"], default=["largest"], long=LARGE_SHEETS)
    header = ["sheet", "until the hint", "solver's memory", "page's process", "a move"]
    bench.table(header, [measure(bench, name) for name in names])


def measure(bench, name: str) -> list[str]:
    with bench.browser.new_context(**PHONE, reduced_motion="reduce") as context:
        page = context.new_page()
        page.goto(bench.site.url + own_game(LARGE_SHEETS[name]))
        wait_for_snapshot(page)
        page.evaluate(KEEP_PLAYING)
        choose_setting(page, coach="hint")
        page.evaluate("move()")
        began = time.perf_counter()
        at(page, "hint").click()
        at(page, "solving").wait_for()
        moves = 0
        while shares := at(page, "solving").locator("progress").evaluate_all("bars => bars.map((bar) => bar.value)"):
            if moves < (MOVES if shares[0] == 1 else shares[0] * MOVES / 2):
                page.evaluate("move()")
                moves += 1
            page.wait_for_timeout(100)
        if at(page, "hint").is_disabled():
            at(page, "roll").click()
        if at(page, "hint").get_attribute("aria-pressed") != "true":
            at(page, "hint").click()
        at(page, "advice").wait_for()
        waited = time.perf_counter() - began
        solved = page.evaluate("performance.getEntriesByName('table-solved')[0].detail")
        solver, process = solved["memory"] / 1e6, peaks_of(bench.browser)["renderer"]
        bench.result("large sheet", process)
        return [name, f"{waited:.0f} s", f"{solver:.0f} MB", f"{process:.0f} MB", spread(page.evaluate("waits"))]
