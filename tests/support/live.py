"""People at a live table, each in a browser profile of their own."""

from playwright.sync_api import expect

from support.runtime import until
from support.screens import at, fragment, stored, tap

# A page's clock, which a test can put forward.
ADJUSTABLE_CLOCK = "{ const { now } = Date; window.ahead = 0; Date.now = () => now() + ahead; }"
BOARD = """() => {
  const all = (id) => [...document.querySelectorAll(`[data-testid${id}]`)];
  return [all("=die").map((die) => die.dataset.face ?? "").join(""), all("=roll")[0]?.dataset.rollsLeft,
    all("^=total-").map((total) => total.textContent.trim()).join(), all("=result").length].join("|");
}"""
ONE_BOX_EACH = '&sheet={"boxes":[{"id":"chance","needs":{},"pays":"all"}]}'
TWO_BOXES = '&sheet={"boxes":[{"id":"chance","needs":{},"pays":"all"},{"id":"ones","needs":{"face":1},"pays":"used"}]}'


def host(open_page, rules="chaser", name="Mei", **options):
    """The host's page, and the invitation's fragment."""
    page = open_page(f"#/live/new?name={name}&rules={rules}", **options)
    return page, fragment(at(page, "invite").get_attribute("data-link"))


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


def finished_records(page) -> list[str]:
    return [row["record"] for row in stored(page, "games")]
