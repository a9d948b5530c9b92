"""What a player sees when loading is slow or fails, and when the engine dies."""

import pytest
from playwright.sync_api import expect

from sitebuild.paths import ROOT
from support.playing import NEW_GAME, play_turn, press, roll, table, wait_for_rolls_left, write_best_box
from support.runtime import engine_worker, go_offline, go_online, kill_engine, until, wait_for_engine, wait_until_cached
from support.screens import at, tap
from support.sites import build_variant
from support.watch import ENGINE_RESTARTS, NETWORK_ERRORS

pytestmark = pytest.mark.new_profile

FAULTS = ENGINE_RESTARTS + NETWORK_ERRORS


@pytest.mark.host_engine
def test_the_name_is_on_the_screen_before_any_script_arrives(open_page, site):
    page = open_page()
    page.goto("about:blank")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    site.hold(r"\.js$")
    page.goto(site.url, wait_until="commit")
    expect(page.locator(".splash h1")).to_contain_text("Five Dice")
    expect(page.locator(".splash progress")).to_be_visible()


@pytest.mark.first_visit
def test_a_tap_on_roll_while_python_loads_rattles_a_cup_and_is_honoured_once(open_page, site):
    site.hold()
    page = open_page("#/new?rules=generala&players=2", reduced_motion="no-preference")
    expect(page.get_by_test_id("loading")).to_be_visible()
    press(page, "roll")
    cup = page.get_by_test_id("waiting-cup")
    expect(cup).to_be_visible()
    assert cup.evaluate("cup => cup.getAnimations().map(({ playState }) => playState)") == ["running"]
    assert table(page)["faces"] == []
    site.release()
    assert len(wait_for_rolls_left(page, 2)["faces"]) == 5
    expect(cup).to_have_count(0)
    expect(page.get_by_test_id("loading")).to_be_hidden()
    assert roll(page)["rolls_left"] == 1


@pytest.mark.parametrize("file", [r"\.wasm$", r"\.asm\.js$", "engine-worker"])
def test_a_first_load_that_breaks_off_says_so_and_a_retry_finishes_it(open_page, site, file):
    site.cut = file
    page = open_page(NEW_GAME, expected_errors=FAULTS)
    expect(page.get_by_test_id("load-failed")).to_be_visible()
    site.cut = None
    press(page, "retry")
    play_turn(page, {})
    expect(page.get_by_test_id("load-failed")).to_be_hidden()


@pytest.mark.service_worker
def test_loading_goes_on_by_itself_when_the_network_comes_back(open_page, site):
    site.hold()
    page = open_page(NEW_GAME, expected_errors=FAULTS)
    press(page, "roll")
    go_offline(page, site)
    site.release()
    expect(page.get_by_test_id("load-failed")).to_be_visible()
    go_online(page, site)
    wait_for_rolls_left(page, 2)
    wait_until_cached(page)


@pytest.mark.parametrize("file", [r"main-\w+\.js", r"engine-\w+\.js", r"main-\w+\.css", "language-.*"])
@pytest.mark.host_engine
def test_a_page_whose_own_files_do_not_arrive_offers_a_retry_in_the_browsers_language(open_page, site, file):
    site.swapped[file] = None
    page = open_page(NEW_GAME, locale="zh-TW", expected_errors=[*NETWORK_ERRORS, "MIME type", "No language"])
    expect(page.get_by_test_id("boot-failed")).to_contain_text("無法載入")
    site.swapped.clear()
    with page.expect_event("load"):
        page.get_by_test_id("boot-retry").click()
    play_turn(page, {})


@pytest.mark.parametrize("feature", ["WebAssembly", "Worker", "DecompressionStream"])
def test_a_browser_that_is_too_old_is_told_so(open_page, feature):
    page = open_page(init_script=f"delete window.{feature}", expected_errors=ENGINE_RESTARTS)
    expect(page.get_by_test_id("boot-failed")).to_contain_text("too old")
    expect(page.get_by_test_id("boot-retry")).to_be_visible()
    expect(page.locator("#app")).to_be_hidden()


@pytest.mark.host_engine
def test_the_worker_can_be_killed_before_every_step_of_a_turn(open_page):
    page = open_page(NEW_GAME, expected_errors=ENGINE_RESTARTS)
    filled = {}
    kill_engine(page)
    first = roll(page)
    page.get_by_test_id("die").first.click()
    kill_engine(page)
    assert roll(page)["faces"][0] == first["faces"][0]
    kill_engine(page)
    write_best_box(page, filled)
    wait_for_engine(page, starts=4)
    page.reload()
    assert table(page) == {"faces": [], "rolls_left": 3, "total": sum(filled.values())}


def test_a_move_whose_reply_is_lost_is_made_exactly_once(open_page):
    page = open_page(NEW_GAME, expected_errors=ENGINE_RESTARTS)
    die_instead_of_replying = """() => {
      const send = self.postMessage.bind(self);
      self.postMessage = (message) => (message.type === "reply" ? close() : send(message));
    }"""
    filled = {}
    roll(page)
    engine_worker(page).evaluate(die_instead_of_replying)
    assert roll(page)["rolls_left"] == 1
    wait_for_engine(page, starts=2)
    engine_worker(page).evaluate(die_instead_of_replying)
    write_best_box(page, filled)
    wait_for_engine(page, starts=3)
    play_turn(page, filled)


@pytest.mark.parametrize("cached", [False, True])
@pytest.mark.service_worker
@pytest.mark.host_engine
def test_a_link_whose_hash_sign_was_encoded_still_opens(open_page, site, cached):
    page = open_page(expected_errors=NETWORK_ERRORS)
    if cached:
        wait_until_cached(page)
        go_offline(page, site)
    page.goto(site.url + NEW_GAME.replace("#", "%23"), wait_until="commit")
    expect(page.get_by_test_id("box-even_straight")).to_be_visible()


def test_importing_every_module_starts_no_worker_and_opens_no_database(open_page, site, tmp_path):
    entries = {"boot.js", "early.js", "engine.js", "main.js"}
    paths = (file.relative_to(ROOT / "js").as_posix() for file in (ROOT / "js").rglob("*.js"))
    modules = [path for path in paths if path not in entries and "/worker/" not in path]
    imports = "".join(f'import * as module{number} from "./{path}";' for number, path in enumerate(modules))
    names = ", ".join(f"module{number}" for number in range(len(modules)))
    files = {
        "js/main.js": f"{imports} window.modules = [{names}];",
        "js/early.js": "",
        "js/engine.js": 'export * from "./platform/python/engine.js"',
    }
    site.root = build_variant(tmp_path, files)
    count_starts = """window.started = [];
      window.Worker = class { constructor() { started.push("worker") } };
      IDBFactory.prototype.open = () => started.push("database")"""
    page = open_page(init_script=count_starts)
    assert until(page, "() => window.modules?.length") > 50
    assert page.evaluate("started") == []


def test_the_dice_stop_tumbling_when_the_start_fails_and_land_when_it_works(open_page, site):
    site.hold()
    page = open_page(NEW_GAME, expected_errors=NETWORK_ERRORS + ENGINE_RESTARTS)
    tap(page, "roll")
    expect(page.locator(".tumbling")).to_have_count(5)
    site.cut = r"\.wasm$"
    site.release()
    expect(at(page, "talk")).to_have_text("The dice can't roll until the game has loaded.")
    expect(page.locator(".tumbling")).to_have_count(0)
    site.cut = None
    tap(page, "retry")
    wait_for_rolls_left(page, 2)
