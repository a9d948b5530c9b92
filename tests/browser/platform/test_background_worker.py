"""js/platform/python/background.js, and its copy of a solution. These run on the probe page."""

import pytest

from support.host import Host
from support.runtime import (
    SECOND,
    WITH_TICKS,
    engine_worker,
    go_offline,
    go_online,
    hang_next_reply,
    kill_engine,
    wait_for_engine,
    wait_until_cached,
)
from support.watch import ENGINE_RESTARTS, NETWORK_ERRORS

HELPERS = """
  window.settled = (promise) => promise.catch((error) => (error.name === "Refusal" ? error.code : error.name));
  window.par = (options) =>
    settled(probe.askSolved({ op: "par", rules: { id: "chaser" } }, options).then(Math.round));
  window.tableDownloads = () => performance.getEntriesByType("resource").filter(({ name }) => name.includes("table"));
  // Long waits end when the test says so.
  const waits = [], { setTimeout } = window;
  window.setTimeout = (run, delay) => (delay >= 8000 && waits.push([run, delay]), setTimeout(run, delay));
  window.endWaitsOf = (seconds) => waits.findLast(([, delay]) => delay === seconds * 1000)[0]();
"""
PAR = 175
IN_BACKGROUND = "par({ background: true })"


@pytest.fixture
def site(built_probe):
    with Host(built_probe) as host:
        yield host


@pytest.fixture
def page(open_page):
    page = open_page(expected_errors=ENGINE_RESTARTS + NETWORK_ERRORS, init_script=WITH_TICKS + HELPERS)
    wait_for_engine(page)
    return page


def keep_busy(page) -> None:
    """Leave the second worker at work on `pending`, which `stale` can withdraw."""
    assert page.evaluate(IN_BACKGROUND) == PAR
    hang_next_reply(page, SECOND)
    with page.expect_console_message(lambda message: message.text == "hanging"):
        page.evaluate(
            "window.stale = new AbortController(); window.pending = par({background: true, signal: stale.signal}); 0"
        )


def test_it_starts_only_when_asked_and_shares_one_download_of_the_table(page):
    assert page.evaluate("par()") == PAR
    assert [worker.evaluate("self.name") for worker in page.workers] == ["engine"]
    statuses = page.evaluate("probe.statuses.length")
    assert page.evaluate(f"Promise.all([{IN_BACKGROUND}, {IN_BACKGROUND}])") == [PAR, PAR]
    kill_engine(page, SECOND)
    assert page.evaluate(IN_BACKGROUND) == PAR
    assert page.evaluate("tableDownloads().length") == 1
    assert page.evaluate("probe.statuses.length") == statuses
    assert page.evaluate("performance.getEntriesByName('engine-ready').length") == 1


def test_long_work_neither_holds_up_the_first_worker_nor_counts_as_a_hang(page):
    keep_busy(page)
    assert page.evaluate("par()") == PAR
    assert page.evaluate("letPass(300); Promise.race([pending, par().then(() => 'still at work')])") == "still at work"
    assert page.evaluate("letPass(301); pending") == PAR


def test_stale_requests_are_dropped_and_long_unwanted_work_is_ended(page):
    keep_busy(page)
    page.evaluate(
        f"window.queued = par({{ background: true, signal: stale.signal }}); window.wanted = {IN_BACKGROUND}; 0"
    )
    assert page.evaluate("stale.abort(); Promise.all([pending, queued])") == ["AbortError", "AbortError"]
    assert page.evaluate("endWaitsOf(8); wanted") == PAR


def test_it_is_stopped_when_long_idle_and_comes_back(page):
    assert page.evaluate(IN_BACKGROUND) == PAR
    with engine_worker(page, SECOND).expect_event("close"):
        page.evaluate("endWaitsOf(300)")
    assert page.evaluate(IN_BACKGROUND) == PAR


def test_a_failed_start_refuses_its_requests_and_the_next_one_tries_afresh(page, site):
    go_offline(page, site)
    assert page.evaluate(IN_BACKGROUND) == "table_unreachable"
    assert page.evaluate("probe.engineStatus().phase") == "ready"
    go_online(page, site)
    assert page.evaluate(IN_BACKGROUND) == PAR


@pytest.mark.service_worker
def test_it_starts_offline(page, site):
    wait_until_cached(page)
    go_offline(page, site)
    assert page.evaluate(IN_BACKGROUND) == PAR
