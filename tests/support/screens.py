"""Using the screens as a player would, and looking at what they stored. Playwright only."""

import base64
import json
from functools import cache

from playwright.sync_api import expect

from fivedice import Record
from sitebuild.paths import NODE_MODULES
from sitebuild.pyodide.rehearsal import export_text
from solver.solved import table_of
from support.runtime import until, wait_for_engine

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True}
SMALL_PHONE = {"viewport": {"width": 320, "height": 568}, "has_touch": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
NOON = 1_767_268_800_000
"""Of 1 January 2026, in UTC."""
MEIS = {"myName": "Mei"}
"""The settings of an export from Mei's device."""

IN_DATABASE = """async ([store, work, argument]) => {
  const done = (request) => new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
  const opening = indexedDB.open(`fivedice:${location.pathname}`);
  // The page makes its database on first use, and must not find an empty one of ours.
  opening.onupgradeneeded = () => opening.transaction.abort();
  const database = await done(opening).catch((error) => {
    if (error.name !== "AbortError" || work !== "getAll") throw error;
  });
  if (!database) return [];
  try {
    return await done(database.transaction(store, "readwrite").objectStore(store)[work](...argument));
  } finally {
    database.close();
  }
}"""
STICKING_OUT = """() => [...document.querySelectorAll("header *, main *, dialog *")].filter((element) => {
  const { left, right, width } = element.getBoundingClientRect();
  const clipped = (by) => by && (getComputedStyle(by).overflowX !== "visible" || clipped(by.parentElement));
  return width && (left < -1 || right > innerWidth + 1) && !clipped(element.parentElement);
}).map((element) => element.outerHTML.slice(0, 120))"""

OUT_OF_VIEW = """(parts) => new Promise((resolve) => {
  const observer = new IntersectionObserver((seen) => {
    observer.disconnect();
    resolve(seen.filter((each) => each.intersectionRatio < 0.99).map((each) => parts.indexOf(each.target)));
  });
  for (const part of parts) observer.observe(part);
})"""
# Notes each celebration as it begins.
CHEERS = """window.cheers = [];
const seen = new WeakSet();
new MutationObserver(() => {
  const shown = document.querySelector(".celebration");
  if (shown && !seen.has(shown)) cheers.push(shown.dataset.kind);
  if (shown) seen.add(shown);
}).observe(document, { subtree: true, childList: true })"""
# Text that lies on other text, and short labels or words that are split over two lines.
CRAMPED = r"""() => {
  const root = document.querySelector("dialog[open]") ?? document.querySelector(".page");
  const [walker, lines, faults] = [document.createTreeWalker(root, NodeFilter.SHOW_TEXT), [], []];
  const boxes = (node, from, to) => {
    const range = new Range();
    range.setStart(node, from);
    range.setEnd(node, to);
    return [...range.getClientRects()].filter(({ width }) => width > 1);
  };
  while (walker.nextNode()) {
    const node = walker.currentNode, parent = node.parentElement, text = node.data;
    const isSeen = parent.checkVisibility({ visibilityProperty: true });
    if (!text.trim() || !isSeen || parent.closest(".paper, .bubbles, textarea")) continue;
    let [clip, layer] = [{ left: -1e9, right: 1e9, top: -1e9, bottom: 1e9 }, null];
    for (let above = parent; above; above = above.parentElement) {
      const style = getComputedStyle(above), box = above.getBoundingClientRect();
      if (style.clipPath !== "none") clip.right = -1e9;
      if (["sticky", "fixed"].includes(style.position) || above.matches(".hand-over")) layer ??= above;
      if (style.overflowX === "visible") continue;
      for (const side of ["left", "top"]) clip[side] = Math.max(clip[side], box[side]);
      for (const side of ["right", "bottom"]) clip[side] = Math.min(clip[side], box[side]);
    }
    for (const { left, right, top, bottom, height } of boxes(node, 0, text.length)) {
      const across = [Math.max(left, clip.left), Math.min(right, clip.right)];
      const down = [Math.max(top + height / 4, clip.top), Math.min(bottom - height / 4, clip.bottom)];
      lines.push({ node, layer, across, down });
    }
    const isLabel = parent.closest(".places, .place-tabs, .way, .box-name, thead");
    const inLabels = /[\p{sc=Latin}0-9]{2,12}|\p{sc=Han}{2,6}|[\p{sc=Katakana}ー]{2,7}/gu;
    for (const word of text.matchAll(isLabel ? inLabels : /\b[A-Za-z0-9]{2,9}\b/g)) {
      const rows = new Set(boxes(node, word.index, word.index + word[0].length).map(({ top }) => Math.round(top / 8)));
      if (rows.size > 1 && !/\S{20}/.test(text)) faults.push(`${word[0]} is split`);
    }
  }
  const meet = (one, other) => Math.min(one[1], other[1]) - Math.max(one[0], other[0]) > 2;
  for (const [index, one] of lines.entries()) {
    for (const other of lines.slice(0, index)) {
      const touch = one.layer === other.layer && meet(one.across, other.across) && meet(one.down, other.down);
      if (touch && one.node !== other.node) faults.push(`${one.node.data.trim()} lies on ${other.node.data.trim()}`);
    }
  }
  return faults;
}"""
LARGE_TEXT = "addEventListener('DOMContentLoaded', () => { document.documentElement.style.fontSize = '200%' })"


def at(page, test_id: str):
    return page.get_by_test_id(test_id)


def tap(page, *test_ids: str) -> None:
    for test_id in test_ids:
        at(page, test_id).click()


def go(page, route: str) -> None:
    page.evaluate("route => { location.hash = '#/' + route }", route)


def hold(page, *dice: int) -> None:
    for die in dice:
        at(page, "die").nth(die).click()


def held(page) -> list[int]:
    pressed = at(page, "die").evaluate_all("dice => dice.map((die) => die.getAttribute('aria-pressed'))")
    return [die for die, state in enumerate(pressed) if state == "true"]


def choose_setting(page, **settings: str) -> None:
    # A screen that arrived later would close the dialog.
    expect(page.locator("main > *").first).to_be_visible()
    tap(page, "settings")
    language = settings.pop("language", None)
    for name, value in settings.items():
        page.locator(f"[name=dialog-{name}][value={value}]").check()
    if language:
        tap(page, "settings-language")
        tap(page, f"language-{language}")
    else:
        page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_have_count(0)


def store_language(page, language: str) -> str:
    """Without the page's hearing of it. Gives the settings' key."""
    store = """(language) => {
      const key = Object.keys(localStorage).find((key) => key.endsWith("settings"));
      localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), language });
      return key;
    }"""
    return page.evaluate(store, language)


def switch_language(page, language: str) -> None:
    """As another tab does, which leaves an open dialog open."""
    tell = """async ([key, language]) => {
      dispatchEvent(new StorageEvent("storage", { key }));
      while (document.documentElement.lang !== language) await new Promise((later) => setTimeout(later, 5));
    }"""
    page.evaluate(tell, [store_language(page, language), language])


def shared_link(page) -> str:
    """The link in the dialog that is opening, which is then closed."""
    link = at(page, "share-text").input_value()
    page.keyboard.press("Escape")
    return link


def fragment(link: str) -> str:
    return link[link.index("#") :]


def stored(page, store: str) -> list:
    return page.evaluate(IN_DATABASE, [store, "getAll", []])


def overwrite(page, store: str, key: str, value) -> None:
    page.evaluate(IN_DATABASE, [store, "put", [value, key]])


def plant_table(page, rules) -> None:
    """As if `rules` had been solved on this device. The page must have opened its database."""
    put = f"([key, bytes]) => ({IN_DATABASE})(['tables', 'put', [Uint8Array.fromBase64(bytes), key]])"
    page.evaluate(put, [rules.fingerprint, base64.b64encode(table_of(rules).to_bytes()).decode()])


def stored_games(page) -> list:
    """Each stored game, replayed by the host's engine, oldest first."""
    records = [Record.from_json(row["record"]) for row in stored(page, "games")]
    return [record.game for record in sorted(records, key=lambda record: record.started)]


def import_file(page, content: bytes) -> None:
    go(page, "data")
    at(page, "import").set_input_files({"name": "games.json", "mimeType": "application/json", "buffer": content})


def export_of(*games, **others) -> bytes:
    """Games get the ids g0, g1 and so on, and are a day apart."""
    records = [
        game if isinstance(game, Record) else Record(game, f"g{number}", *[NOON + number * 86_400_000] * 2)
        for number, game in enumerate(games)
    ]
    return export_text([record.to_json() for record in records], **others).encode()


def bring(page, *games, to: str = "game/g0", **others) -> None:
    """Put `games` on the device, and go to a route. `others` go into the export beside them."""
    import_file(page, export_of(*games, **others))
    expect(at(page, "import-report")).to_contain_text(str(len(games)))
    go(page, to)


def download(page, test_id: str) -> bytes:
    go(page, "data")
    with page.expect_download() as coming:
        tap(page, test_id)
    return coming.value.path().read_bytes()


def exported(page) -> dict:
    return json.loads(download(page, "export-json"))


@cache
def _axe() -> str:
    return (NODE_MODULES / "axe-core/axe.min.js").read_text(encoding="utf-8")


def check_accessible(page, rules: list[str] | None = None) -> None:
    """By all of axe's rules, unless some are named."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_axe())
    until(page, "() => !document.getAnimations().length")
    # Preloading would have axe fetch the style sheet itself, which fails offline.
    options = {"preload": False, "resultTypes": ["violations"]} | ({"runOnly": rules} if rules else {})
    found = page.evaluate("options => axe.run(options).then((result) => result.violations)", options)
    faults = [f"{rule['id']}: {node['html']} {node['failureSummary']}" for rule in found for node in rule["nodes"]]
    assert not faults, "\n".join([page.url, *faults])


def check_no_sideways_scroll(page) -> None:
    assert page.evaluate(STICKING_OUT) == [], page.url
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def check_text_holds(page) -> None:
    check_no_sideways_scroll(page)
    assert page.evaluate(CRAMPED) == [], page.url


def check_table_fits(page) -> None:
    """The dice, the buttons and the whole sheet are in view, and nothing needs scrolling to."""
    check_no_sideways_scroll(page)
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    parts = page.locator(".die, .box, .roll, .confirm, [data-testid^=total-]")
    expect(parts.first).to_be_visible()
    # One look at them all is far cheaper than one at each. Any that is not in view yet is then waited for.
    for number in parts.evaluate_all(OUT_OF_VIEW):
        expect(parts.nth(number)).to_be_in_viewport(ratio=0.99)


def second_tab(page, route: str | None = None):
    other = page.context.new_page()
    other.goto(page.url if route is None else f"{page.url.split('#')[0]}#/{route}")
    wait_for_engine(other)
    return other


def deafen(*tabs) -> None:
    """As a tab that is frozen in the background can be."""
    for tab in tabs:
        tab.evaluate("BroadcastChannel.prototype.postMessage = () => {}")


def people_in_statistics(page) -> dict[str, int]:
    """How many games each has played. The owner has a star."""
    go(page, "")
    go(page, "stats")
    expect(at(page, "player-statistics").first).to_be_visible()
    read = """(all) => all.map((each) =>
      [each.querySelector("bdi").textContent + ("me" in each.dataset ? "*" : ""), Number(each.dataset.games)])"""
    return dict(at(page, "player-statistics").evaluate_all(read))


def open_person(page, name: str) -> None:
    go(page, "people")
    at(page, "person").filter(has=page.get_by_text(name, exact=True)).get_by_role("link").click()


def rename_person(page, old: str, new: str) -> None:
    open_person(page, old)
    at(page, "person-name").fill(new)
    tap(page, "save-person")
    expect(at(page, "person").filter(has_text=new)).to_be_visible()


def hand_to_someone_new(page, name: str) -> None:
    """The first name given is the owner's."""
    go(page, "")
    tap(page, "who-plays")
    at(page, "my-name").fill(name)
    tap(page, "dialog-yes")
    expect(at(page, "who-plays")).to_have_text(name)
