"""The engine's worker, the solver and the table files, for real. These run on the probe page.

What the page does about each fault is in tests/node. Here, a browser causes each kind of event once.
"""

import base64

import pytest

import fivedice
from fivedice.rules.spec import rules_data
from fivedice.rules.starters import STARTERS
from fivedice.table import Table
from solver.solved import shortened, table_of
from support.host import Host
from support.runtime import (
    engine_worker,
    go_offline,
    kill_engine,
    spoil_cached,
    wait_for_engine,
    wait_until_cached,
)
from support.watch import ENGINE_RESTARTS, NETWORK_ERRORS

READ_DICE = {"op": "read_dice", "text": "1 2 3 3 3"}
ASK = "request => probe.ask(request).then((ok) => ({ ok }), (error) => ({ refused: error.code }))"


@pytest.fixture
def site(built_probe):
    with Host(built_probe) as host:
        yield host


def test_a_worker_that_dies_throws_or_is_sent_nonsense_is_replaced_and_no_request_is_lost(open_page):
    page = open_page(expected_errors=ENGINE_RESTARTS)
    reply = page.evaluate(ASK, READ_DICE)
    assert "ok" in reply
    kill_engine(page)
    wait_for_engine(page, starts=2)
    throw = "() => void setTimeout(() => { throw new Error('boom') })"
    nonsense = "() => void setTimeout(() => dispatchEvent(new MessageEvent('message', { data: null })))"
    for starts, fault in enumerate([throw, nonsense], 3):
        engine_worker(page).evaluate(fault)
        replies = page.evaluate(f"requests => Promise.all(requests.map({ASK}))", [READ_DICE, {"op": "fly"}, READ_DICE])
        assert replies == [reply, {"refused": "unknown_operation"}, reply]
        wait_for_engine(page, starts)


def test_an_exception_in_python_fails_its_own_request_once_and_the_worker_stays(open_page, site, watch, tmp_path):
    script = next(site.root.glob("assets/engine-worker-*"))
    with_a_bug = script.read_text().replace("api import handle", "api import handle, OPERATIONS as o; o['x'] = 'play'")
    (tmp_path / script.name).write_text(with_a_bug)
    site.swapped = {script.name: tmp_path / script.name}
    page = open_page(expected_errors=["a request failed"])
    assert page.evaluate(ASK, {"op": "x"}) == {"refused": "engine_crashed"}
    assert "ok" in page.evaluate(ASK, READ_DICE)
    [report] = watch.seen
    assert "AttributeError" in report
    assert page.evaluate("performance.getEntriesByName('engine-ready').length") == 1


@pytest.mark.service_worker
def test_every_preset_has_its_table_offline_after_a_bare_visit(page, site):
    wait_until_cached(page)
    go_offline(page, site)
    page.reload()
    for rules in (*fivedice.PRESETS.values(), *STARTERS.values()):
        par = page.evaluate(
            "async ([rules, key]) => probe.ask({ op: 'load_table', rules }, { attachment: await probe.download(key) })",
            [rules_data(rules), rules.fingerprint],
        )
        file = site.root / page.evaluate("key => probe.solutions[key]", rules.fingerprint)
        assert par == Table.from_bytes(rules, file.read_bytes()).par
    assert page.evaluate("probe.isShipped('constructor')") is False
    assert not [path for path in site.requests if "numpy" in path]


@pytest.mark.service_worker
@pytest.mark.host_engine
def test_a_damaged_table_is_replaced_when_asked_for_again(page, site, watch):
    watch.expected += NETWORK_ERRORS
    fetch = "([key, again]) => probe.download(key, { again }).then((table) => table.length, (error) => error.code)"
    key = fivedice.PRESETS["chaser"].fingerprint
    size = page.evaluate(fetch, [key, False])
    wait_until_cached(page)
    spoil_cached(page, "/tables/", "bad")
    assert [page.evaluate(fetch, [key, again]) for again in (False, True, False)] == [3, size, size]
    spoil_cached(page, "/tables/", None)
    go_offline(page, site)
    assert page.evaluate(fetch, [key, False]) == "table_unreachable"


@pytest.mark.parametrize("simd", [True, False])
@pytest.mark.host_engine
def test_the_browser_solves_to_the_hosts_table_beside_play_with_or_without_simd(page, site, tmp_path, simd):
    rules = fivedice.ruleset("bga", joker="forced", extra_bonus=100)
    if not simd:
        rules = shortened(rules)
        script = next(site.root.glob("assets/solver-worker-*"))
        # Of the modules that the worker tries, only the SIMD one is this long.
        (tmp_path / script.name).write_text("WebAssembly.validate = (bytes) => bytes.length < 99;" + script.read_text())
        site.swapped = {script.name: tmp_path / script.name}
    solved = page.evaluate(
        """async ([rules, request]) => {
          const progress = [], order = [];
          const solving = probe.solve(rules, { onProgress: (share) => progress.push(share) });
          const asking = probe.ask(request);
          await Promise.all([solving.then(() => order.push("solved")), asking.then(() => order.push("asked"))]);
          return { progress, order, table: (await solving).toBase64() };
        }""",
        [rules_data(rules), READ_DICE],
    )
    assert solved["order"] == ["asked", "solved"]
    assert solved["progress"] == sorted(solved["progress"])
    assert len(solved["progress"]) > 3
    theirs, ours = Table.from_bytes(rules, base64.b64decode(solved["table"])), table_of(rules)
    assert theirs.par == pytest.approx(ours.par, abs=0.0001)
    for mask in range(0, rules.full_mask, 7):
        assert theirs.row(mask, True) == pytest.approx(ours.row(mask, True), abs=0.004)
