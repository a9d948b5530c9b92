// The queue of requests for Python, under every fault of its worker.

import assert from "node:assert/strict";
import { test } from "node:test";
import { load, logged, outcome, pass, setGlobals, settle, workers } from "./support/browser.js";

const worker = () => workers.at(-1);
const starts = () => workers.map(({ received: [{ mode, source }] }) => (source.fresh ? `fresh ${mode}` : mode));
const asked = () => worker().received.flatMap(({ request }) => (request ? [JSON.parse(request).op] : []));
const becomeReady = () => worker().say({ type: "ready" });

async function loading() {
  const engine = await load("platform/python/engine.js");
  engine.startEngine();
  return engine;
}

async function ready() {
  const engine = await loading();
  becomeReady();
  return engine;
}

test("requests wait for the start, go one at a time, and a refusal disturbs none around it", async () => {
  const { ask } = await loading();
  const [first, refused, last] = ["a", "b", "c"].map((op) => ask({ op }));
  assert.deepEqual(asked(), []);
  becomeReady();
  assert.deepEqual(asked(), ["a"]);
  for (const reply of [{ ok: 1 }, { refused: { code: "no", params: { seat: 2 } } }, { ok: null }])
    worker().reply(reply);
  await assert.rejects(refused, { name: "Refusal", code: "no", params: { seat: 2 } });
  assert.deepEqual([await first, await last, asked(), logged], [1, null, ["a", "b", "c"], []]);
});

test("an exception in Python fails its own request once, and the worker stays", async () => {
  const { ask } = await ready();
  const answer = ask({ op: "a" });
  worker().reply({ failed: "Traceback" });
  assert.deepEqual([await outcome(answer), workers.length], ["engine_crashed", 1]);
  assert.deepEqual(logged, ["Five Dice: a request failed. Traceback"]);
});

test("a request that needs the rest of the image lets others pass, and is made again once that has come", async () => {
  const { ask } = await ready();
  const unwanted = new AbortController();
  const answers = [ask({ op: "a" }), ask({ op: "b" }, { signal: unwanted.signal }), ask({ op: "c" }), ask({ op: "d" })];
  for (const _ of "ab") worker().say({ type: "too-early" });
  unwanted.abort();
  for (const _ of "ab") worker().say({ type: "complete" });
  for (const ok of "cad") worker().reply({ ok });
  await assert.rejects(answers.splice(1, 1)[0], { name: "AbortError" });
  assert.deepEqual([await Promise.all(answers), asked()], [[..."acd"], [..."abcad"]]);
});

for (const [end, cause, nextStarts] of [
  ["arrives", () => worker().say({ type: "complete" }), []],
  ["is damaged", () => [worker().fail("incomplete_image"), becomeReady()], ["ordinary"]],
  ["arrives after minutes", () => pass(300).then(() => worker().say({ type: "complete" })), []],
]) {
  test(`a request that waits alone is answered if the rest of the image ${end}`, async () => {
    const engine = await ready();
    const answer = engine.ask({ op: "a" });
    worker().say({ type: "too-early" });
    await cause();
    worker().reply({ ok: 1 });
    assert.deepEqual([await answer, starts().slice(1)], [1, nextStarts]);
  });
}

for (const [fault, cause, nextStart] of [
  ["throws", () => worker().onerror({ message: "boom", preventDefault() {} }), "quick"],
  ["babbles", () => worker().say({ type: "reply", reply: '{"ok' }), "quick"],
  ["replies with no answer", () => worker().reply({}), "quick"],
  ["sends what can't be read", () => worker().onmessageerror(), "quick"],
  ["lacks a module", () => worker().fail("incomplete_image"), "ordinary"],
  ["has died where there are no locks", () => pass(4), "snapshot"],
]) {
  test(`when the worker ${fault}, the next one answers, and the old one is not heard`, async () => {
    const { ask } = await ready();
    const answers = Promise.all([ask({ op: "a" }), ask({ op: "b" })]);
    await cause();
    assert.deepEqual([starts(), workers[0].isEnded], [["snapshot", nextStart], true]);
    becomeReady();
    workers[0].reply({ ok: "late" });
    for (const ok of [1, 2]) worker().reply({ ok });
    assert.deepEqual(await answers, [1, 2]);
    assert.deepEqual(asked(), ["a", "b"]);
  });
}

test("an idle worker may be silent for ever, but is replaced unasked when its lock comes free", async () => {
  let free;
  navigator.locks = { request: async (_name, _options, granted) => (free = granted) };
  await ready();
  worker().say({ type: "alive", lock: "mine" });
  await pass(600);
  assert.equal(workers.length, 1);
  free();
  assert.deepEqual(starts(), ["snapshot", "snapshot"]);
});

test("a lock that is refused is no death", async () => {
  navigator.locks = { request: () => Promise.reject(new Error("refused")) };
  await ready();
  worker().say({ type: "alive", lock: "mine" });
  await settle();
  assert.equal(workers.length, 1);
});

test("a worker that hangs is replaced, but a slow one is not", async () => {
  const { ask, engineStatus } = await ready();
  ask({ op: "a" });
  worker().say({ type: "working" });
  await pass(29);
  assert.equal(engineStatus().phase, "ready");
  await pass(2);
  assert.equal(engineStatus().phase, "loading");
  becomeReady();
  assert.deepEqual([workers.length, asked()], [2, ["a"]]);
});

test("a request that brings down every worker is refused in the end", async () => {
  const { ask } = await ready();
  const [fatal, next] = [outcome(ask({ op: "fatal" })), ask({ op: "next" })];
  for (let crashes = 0; crashes < 3; crashes++) {
    assert.deepEqual(asked(), ["fatal"]);
    worker().fail("crash");
    becomeReady();
  }
  worker().reply({ ok: 1 });
  assert.deepEqual([await fatal, await next, starts()], ["engine_crashed", 1, ["snapshot", "quick", "quick", "quick"]]);
});

test("kills are given up on only when eight come with no answer between them", async () => {
  const { ask, engineStatus } = await ready();
  const kill = (times) => {
    for (let time = 0; time < times; time++) worker().fail("killed");
  };
  kill(7);
  becomeReady();
  ask({ op: "a" });
  worker().reply({ ok: 1 });
  kill(7);
  assert.equal(engineStatus().phase, "loading");
  kill(1);
  assert.equal(engineStatus().reason, "crash");
});

test("stray messages lose no request", async () => {
  const { ask } = await ready();
  const answer = ask({ op: "a" });
  const values = [null, 0, -1, 1e99, "", "reply", [], {}, [[]], true];
  navigator.locks = { request: () => Promise.reject(new Error("refused")) };
  for (const value of values) {
    worker().say(value);
    for (const type of ["progress", "alive", "solved", "snapshot-made", "unheard-of", ...values])
      if (type !== "reply") worker().say({ type, progress: value, lock: value, reply: value });
  }
  worker().reply({ ok: 1 });
  assert.deepEqual([await answer, workers.length], [1, 1]);
  for (const reply of values) {
    const next = ask({ op: "b" });
    worker().say({ type: "reply", reply });
    becomeReady();
    worker().reply({ ok: 2 });
    assert.equal(await next, 2);
  }
});

test("each start falls back to the next, and the last passes by the caches", async () => {
  const { engineStatus } = await loading();
  for (let tries = 0; tries < 4; tries++) worker().fail("crash");
  assert.deepEqual(starts(), ["snapshot", "quick", "ordinary", "fresh ordinary"]);
  assert.deepEqual(engineStatus(), { phase: "failed", progress: 0, reason: "crash" });
});

test("a quick start that hangs is not tried twice", async () => {
  await loading();
  worker().say({ type: "starting", mode: "quick" });
  await pass(59);
  assert.equal(workers.length, 1);
  await pass(2);
  assert.deepEqual(starts(), ["snapshot", "ordinary"]);
});

for (const [fault, cause] of [
  ["stalls", () => pass(31)],
  ["breaks off", () => worker().fail("network")],
  ["lacks the worker's script", () => worker().onerror({ preventDefault() {} })],
]) {
  test(`a download that ${fault} fails, and a retry answers the waiting request`, async () => {
    const { ask, engineStatus, retryEngine } = await loading();
    const answer = ask({ op: "a" });
    await cause();
    assert.deepEqual(engineStatus(), { phase: "failed", progress: 0, reason: "network" });
    retryEngine();
    becomeReady();
    worker().reply({ ok: 1 });
    assert.deepEqual([await answer, starts()], [1, ["snapshot", "snapshot"]]);
  });
}

test("the network's return restarts only an engine that has failed", async () => {
  await loading();
  dispatchEvent(new Event("online"));
  assert.equal(workers.length, 1);
  worker().fail("network");
  dispatchEvent(new Event("online"));
  assert.equal(workers.length, 2);
});

test("a browser that can't make the worker is too old", async () => {
  setGlobals({ Worker: undefined });
  const { engineStatus } = await loading();
  await settle();
  assert.equal(engineStatus().reason, "old_browser");
});

test("a slow download is waited for, and its progress only rises, a few times a second", async () => {
  const { onEngineStatus } = await loading();
  const shown = [];
  onEngineStatus(({ progress }) => shown.push(progress));
  for (const [seconds, progress] of [
    [20, 0.5],
    [0.1, 0.6],
    [20, 0.4],
    [20, 1],
  ]) {
    await pass(seconds);
    worker().say({ type: "progress", progress });
  }
  becomeReady();
  assert.deepEqual(shown, [0.45, 0.9, 1]);
});

test("withdrawn requests are dropped, and long unwanted work is ended", async () => {
  const { ask } = await ready();
  const stale = new AbortController();
  const unwanted = ["begun", "queued"].map((op) => outcome(ask({ op }, { signal: stale.signal })));
  ask({ op: "wanted" });
  worker().say({ type: "working" });
  stale.abort();
  unwanted.push(outcome(ask({ op: "late" }, { signal: stale.signal })));
  assert.deepEqual(await Promise.all(unwanted), ["AbortError", "AbortError", "AbortError"]);
  await pass(7);
  assert.equal(workers.length, 1);
  await pass(1);
  becomeReady();
  assert.deepEqual([workers.length, asked()], [2, ["wanted"]]);
});

test("unwanted work that ends soon keeps its worker, and its reply goes to nobody else", async () => {
  const { ask } = await ready();
  const stale = new AbortController();
  const [unwanted, wanted] = [outcome(ask({ op: "a" }, { signal: stale.signal })), ask({ op: "b" })];
  stale.abort();
  for (const ok of [1, 2]) worker().reply({ ok });
  await pass(9);
  assert.deepEqual([await unwanted, await wanted, workers.length], ["AbortError", 2, 1]);
});
