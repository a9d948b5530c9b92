"""People at a live table, each in a browser profile of their own."""

import json
from pathlib import Path

from playwright.sync_api import expect

from fivedice.live import invitations
from sitebuild.shell import run
from support.runtime import until
from support.screens import at, fragment, go, stored, tap

# A page's clock, which a test can put forward.
ADJUSTABLE_CLOCK = "{ const { now } = Date; window.ahead = 0; Date.now = () => now() + ahead; }"
BOARD = """() => {
  const all = (id) => [...document.querySelectorAll(`[data-testid${id}]`)];
  return [all("=die").map((die) => die.dataset.face ?? "").join(""), all("=roll")[0]?.dataset.rollsLeft,
    all("^=total-").map((total) => total.textContent.trim()).join(), all("=result").length].join("|");
}"""
TWO_BOXES = (
    'own&sheet={"boxes":[{"id":"chance","needs":{},"pays":"all"},{"id":"ones","needs":{"face":1},"pays":"used"}]}'
)


def host(open_page, rules="chaser", name="Mei", **options):
    """The host's page, and the invitation's fragment."""
    page = open_page(f"#/live/new?name={name}&rules={rules}", **options)
    return page, fragment(at(page, "invite").get_attribute("data-link"))


def passed_on(page) -> str:
    return fragment(at(page, "pass-on").get_attribute("data-link"))


def pass_on(sender, *readers) -> str:
    """Through a chat."""
    link = passed_on(sender)
    for page in readers:
        go(page, link[2:])
    return link


def join(page, name: str):
    at(page, "my-name").fill(name)
    tap(page, "join")
    expect(at(page, "lobby-status")).to_be_visible()
    return page


def seated(page) -> list[str]:
    return at(page, "seat").locator("bdi").all_inner_texts()


def start(pages) -> None:
    expect(at(pages[0], "seat")).to_have_count(len(pages))
    tap(pages[0], "start")
    for page in pages:
        expect(at(page, "roll")).to_be_visible()


def roll(page) -> None:
    button = at(page, "roll")
    expect(button).to_be_enabled()
    left = int(button.get_attribute("data-rolls-left"))
    button.click()
    expect(button).to_have_attribute("data-rolls-left", str(left - 1))


def score(page) -> None:
    page.locator(".box:enabled").first.click()
    tap(page, "confirm")
    expect(page.locator(".box.chosen")).to_have_count(0)


def play_turn(page) -> None:
    roll(page)
    score(page)


def agree(mover, *others) -> None:
    """Waits until the others show the mover's dice and totals."""
    board = mover.evaluate(BOARD)
    for page in others:
        until(page, f"board => ({BOARD})() === board", board)


def wait_out(page, milliseconds: int) -> None:
    """Needs ADJUSTABLE_CLOCK."""
    page.evaluate(
        "by => { ahead += by; new BroadcastChannel(`fivedice:${location.pathname}`).postMessage(null) }", milliseconds
    )


def finished_record(page) -> dict:
    """The one live game in the history, without what is this device's own."""
    expect(at(page, "result")).to_be_visible()
    [row] = [row for row in stored(page, "games") if '"elsewhere"' in row["record"]]
    return json.loads(row["record"]) | {"elsewhere": None, "updated": None}


def reopened(page):
    """Closes the tab, and goes to its address in a new one."""
    other = page.context.new_page()
    address = page.url
    page.close()
    other.goto(address)
    return other


def hurry(*pages) -> None:
    """Spares a test the wait for the next try to connect."""
    for page in pages:
        page.evaluate("dispatchEvent(new Event('online'))")


def stranger(broker, link: str, job: str = "listen") -> list[tuple[str, str]]:
    """The topics and payloads that the broker retains for that invitation's table."""
    secret = invitations.decode(link.rpartition("/")[2]).invitation.secret
    return json.loads(run("node", Path(__file__).with_name("stranger.mjs"), broker.url, secret, job))
