"""The engine's worker, the solver and the table files, under faults. These run on the probe page."""

import random

import pytest

import fivedice
from fivedice.rules.spec import rules_data
from fivedice.rules.starters import STARTERS
from fivedice.solver import solve
from fivedice.table import Table
from support.host import Host
from support.runtime import (
    WITH_TICKS,
    engine_worker,
    go_offline,
    go_online,
    kill_engine,
    spoil_cached,
    wait_for_engine,
    wait_until_cached,
)
from support.watch import ENGINE_RESTARTS, NETWORK_ERRORS

READ_DICE = {"op": "read_dice", "text": "1 2 3 3 3"}
ASK = "request => probe.ask(request).then((ok) => ({ ok }), (error) => ({ refused: error.code }))"
HOUSE_RULES = {"id": "chaser", "switches": {"groups": "distinct"}}
SOLVE = "rules => probe.solve(rules).then((table) => table.length, (error) => error.code)"


@pytest.fixture
def site(built_probe):
    with Host(built_probe) as host:
        yield host


@pytest.fixture
def answer(open_page):
    """The engine's answer to READ_DICE when nothing goes wrong, and the page that got it."""
    page = open_page(expected_errors=ENGINE_RESTARTS, init_script=WITH_TICKS)
    reply = page.evaluate(ASK, READ_DICE)
    assert "ok" in reply
    return page, reply


def sabotage_next_reply(page, action: str) -> None:
    """Have the worker do `action` once it has worked out its next reply, instead of sending it."""
    engine_worker(page).evaluate(
        f"""() => {{
          const send = self.postMessage.bind(self);
          self.postMessage = (message) => {{ if (message.type === "reply") {{ {action} }} else send(message); }};
        }}"""
    )


def test_a_refusal_carries_its_code_and_does_not_disturb_the_requests_around_it(page):
    replies = page.evaluate(f"requests => Promise.all(requests.map({ASK}))", [READ_DICE, {"op": "fly"}, READ_DICE])
    assert replies[1] == {"refused": "unknown_operation"}
    assert "ok" in replies[0]
    assert replies[0] == replies[2]


def test_a_worker_killed_while_idle_is_replaced_unasked(answer):
    page, reply = answer
    kill_engine(page)
    wait_for_engine(page, starts=2)
    assert page.evaluate(ASK, READ_DICE) == reply


def test_a_dead_worker_is_noticed_without_web_locks(open_page):
    refuse_locks = "if (navigator.locks) navigator.locks.request = () => Promise.reject()"
    page = open_page(expected_errors=ENGINE_RESTARTS, init_script=refuse_locks)
    reply = page.evaluate(ASK, READ_DICE)
    kill_engine(page)
    assert page.evaluate(ASK, READ_DICE) == reply
    wait_for_engine(page, starts=2)


@pytest.mark.parametrize(
    "action",
    ["close()", "throw new Error('boom')", "send({ type: 'reply', reply: '{\"ok' })"],
    ids=["dies", "throws", "babbles"],
)
def test_a_request_that_the_worker_fails_is_answered_by_the_next_worker(answer, action):
    page, reply = answer
    sabotage_next_reply(page, action)
    assert page.evaluate(f"request => Promise.all([request, request].map({ASK}))", READ_DICE) == [reply, reply]
    wait_for_engine(page, starts=2)


def test_a_worker_that_hangs_is_replaced_but_a_slow_one_is_not(answer):
    page, reply = answer
    sabotage_next_reply(page, "console.log('hanging'); for (;;);")
    with page.expect_console_message(lambda message: message.text == "hanging"):
        page.evaluate(f"request => {{ window.pending = ({ASK})(request); }}", READ_DICE)
    page.wait_for_timeout(200)
    assert page.evaluate("() => { letPass(15); return probe.engineStatus().phase; }") == "ready"
    assert page.evaluate("() => { letPass(16); return probe.engineStatus().phase; }") == "loading"
    assert page.evaluate("pending") == reply


def test_a_request_that_brings_down_every_worker_is_refused_in_the_end(open_page):
    garble_replies = """window.Worker = class extends Worker {
      postMessage(message) {
        if (!message.request?.includes("fatal")) return super.postMessage(message);
        this.dispatchEvent(new MessageEvent("message", { data: { type: "reply", reply: "{" } }));
      }
    }"""
    page = open_page(expected_errors=ENGINE_RESTARTS, init_script=garble_replies)
    replies = page.evaluate(f"requests => Promise.all(requests.map({ASK}))", [{"op": "fatal"}, READ_DICE])
    assert replies[0] == {"refused": "engine_crashed"}
    assert "ok" in replies[1]
    assert wait_for_engine(page, starts=4) == "quick"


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


def test_stray_messages_in_either_direction_lose_no_request(answer):
    page, reply = answer
    chance = random.Random(6)
    values = [None, 0, -1, 1e99, "", "reply", [], {}, [[]], True]
    kinds = ["progress", "alive", "solved", "snapshot-made", "reply", "unheard-of", *values]
    for _ in range(2):
        fields = [{key: chance.choice(values) for key in ("progress", "lock", "reply")} for _ in range(20)]
        strays = [*values, *({"type": chance.choice(kinds), **rest} for rest in fields)]
        engine_worker(page).evaluate("strays => void setTimeout(() => strays.forEach((m) => postMessage(m)))", strays)
        assert page.evaluate(ASK, READ_DICE) == reply
        send = "data => void setTimeout(() => dispatchEvent(new MessageEvent('message', { data })))"
        engine_worker(page).evaluate(send, chance.choice(strays))
        assert page.evaluate(ASK, READ_DICE) == reply


def test_a_download_that_stalls_fails_and_a_retry_answers_the_waiting_request(open_page, site):
    site.hold(r"engine-worker")
    page = open_page(expected_errors=ENGINE_RESTARTS, init_script=WITH_TICKS)
    page.evaluate(f"request => {{ window.pending = ({ASK})(request); letPass(31); }}", READ_DICE)
    assert page.evaluate("probe.engineStatus()") == {"phase": "failed", "progress": 0, "reason": "network"}
    site.release()
    page.evaluate("probe.retryEngine()")
    assert "ok" in page.evaluate("pending")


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


@pytest.mark.service_worker
def test_house_rules_are_solved_beside_play_and_then_offline_too(page, site):
    wait_until_cached(page)
    solved = page.evaluate(
        """async ([rules, request]) => {
          const progress = [], order = [];
          const solving = probe.solve(rules, { onProgress: (share) => progress.push(share) });
          const asking = probe.ask(request);
          await Promise.all([solving.then(() => order.push("solved")), asking.then(() => order.push("asked"))]);
          return { progress, order, par: await probe.ask({ op: "load_table", rules }, { attachment: await solving }) };
        }""",
        [HOUSE_RULES, READ_DICE],
    )
    assert solved["par"] == pytest.approx(solve(fivedice.ruleset("chaser", groups="distinct")).par, abs=0.001)
    assert solved["order"] == ["asked", "solved"]
    assert solved["progress"] == sorted(solved["progress"])
    assert len(solved["progress"]) > 3
    go_offline(page, site)
    assert page.evaluate(SOLVE, HOUSE_RULES) > 0


@pytest.mark.parametrize("simd", [True, False])
def test_the_browser_solves_to_the_hosts_table_with_or_without_simd(open_page, site, built_probe, tmp_path, simd):
    page = open_page()
    if not simd:
        script = next(built_probe.glob("assets/solver-worker-*"))
        # Of the modules that the worker tries, only the SIMD one is this long.
        (tmp_path / script.name).write_text("WebAssembly.validate = (bytes) => bytes.length < 99;" + script.read_text())
        site.swapped = {script.name: tmp_path / script.name}
    switches = {"joker": "forced", "extra_bonus": 100}
    data = page.evaluate("async (rules) => [...await probe.solve(rules)]", {"id": "bga", "switches": switches})
    rules = fivedice.ruleset("bga", **switches)
    theirs, ours = Table.from_bytes(rules, bytes(data)), solve(rules)
    assert theirs.par == pytest.approx(ours.par, abs=0.0001)
    for mask in range(0, rules.full_mask, 7):
        assert theirs.row(mask, True) == pytest.approx(ours.row(mask, True), abs=0.004)


@pytest.mark.service_worker
def test_solving_says_why_it_did_not_finish(page, site, watch):
    watch.expected += NETWORK_ERRORS
    wait_until_cached(page)
    cancel = """rules => {
      const stop = new AbortController();
      const options = { signal: stop.signal, onProgress: () => stop.abort() };
      return probe.solve(rules, options).catch((error) => error.code);
    }"""
    site.hold("numpy")
    assert page.evaluate(cancel, HOUSE_RULES) == "solve_cancelled"
    go_offline(page, site)
    site.release()
    assert page.evaluate(SOLVE, HOUSE_RULES) == "numpy_offline"
    go_online(page, site)
    assert page.evaluate(SOLVE, {"id": "poker"}) == "solve_failed"
