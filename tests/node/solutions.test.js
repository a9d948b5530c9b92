// Finding, solving and keeping solutions, and the background worker that needs its own copy of each.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fetched, host, load, outcome, pass, SilentWorker, setGlobals, settle, workers } from "./support/browser.js";

const SECOND = "second engine";
const SOUND = Uint8Array.of(175);
const SHIPPED = { op: "par", rules: "shipped" };
const OWN = { op: "par", rules: "own" };
const BACKGROUND = { background: true };

const named = (name) => workers.filter((worker) => worker.name === name);
const solver = () => named("solver").at(-1);

/** As Python does, it refuses what needs a solution that it lacks, and a solution that is damaged. */
class Engine extends SilentWorker {
  static cannotStart;
  copies = 0;
  #loaded = new Set();

  postMessage(message) {
    super.postMessage(message);
    if (this.name !== "solver") queueMicrotask(() => this.#obey(message));
  }

  #obey({ type, request, attachment }) {
    if (type === "start") return Engine.cannotStart === this.name ? this.fail("network") : this.say({ type: "ready" });
    this.say({ type: "working" });
    if (this.hangs) return;
    const { op, rules } = JSON.parse(request);
    if (op === "load_table" && attachment[0] !== SOUND[0]) return this.reply({ refused: { code: "table_damaged" } });
    if (op === "load_table") {
      this.#loaded.add(rules);
      this.copies++;
    }
    const refused = { code: "table_needed", params: { fingerprint: rules, rules } };
    this.reply(this.#loaded.has(rules) ? { ok: this.name } : { refused });
  }
}

async function visit() {
  Engine.cannotStart = undefined;
  setGlobals({ Worker: Engine });
  host["tables/shipped.bin"] = SOUND;
  const engine = await load("platform/python/engine.js");
  engine.startEngine();
  await engine.engineReaches("ready");
  const solutions = await load("platform/solutions/solutions.js");
  const { rows } = await load("platform/storage/database.js");
  const of = (rules) => solutions.solutionOf({ fingerprint: rules, spec: rules });
  return { ...engine, ...solutions, rows, shipped: of("shipped"), own: of("own") };
}

test("the second worker starts only when asked, unseen, and all workers share one download", async () => {
  const { askSolved, onEngineStatus } = await visit();
  assert.deepEqual(await Promise.all([askSolved(SHIPPED), askSolved(SHIPPED)]), ["engine", "engine"]);
  assert.equal(workers.length, 1);
  const statuses = [];
  onEngineStatus((status) => statuses.push(status));
  const twice = [askSolved(SHIPPED, BACKGROUND), askSolved(SHIPPED, BACKGROUND)];
  assert.deepEqual(await Promise.all(twice), [SECOND, SECOND]);
  named(SECOND)[0].fail("killed");
  assert.equal(await askSolved(SHIPPED, BACKGROUND), SECOND);
  assert.deepEqual(statuses, []);
  workers[0].fail("killed");
  assert.equal(await askSolved(SHIPPED), "engine");
  assert.deepEqual([fetched.length, workers.length], [1, 4]);
});

test("long work neither holds up the first worker nor counts as a hang, for ten minutes", async () => {
  const { askSolved } = await visit();
  await askSolved(SHIPPED, BACKGROUND);
  named(SECOND)[0].hangs = true;
  const pending = askSolved(SHIPPED, BACKGROUND);
  await pass(599);
  assert.deepEqual([await askSolved(SHIPPED), await outcome(pending)], ["engine", "waiting"]);
  await pass(2);
  assert.equal(await pending, SECOND);
});

test("stale background work is dropped, and makes way for what is wanted", async () => {
  const { askSolved } = await visit();
  await askSolved(SHIPPED, BACKGROUND);
  named(SECOND)[0].hangs = true;
  const stale = new AbortController();
  const unwanted = askSolved(SHIPPED, { background: true, awaited: true, signal: stale.signal });
  const wanted = askSolved(SHIPPED, BACKGROUND);
  await settle();
  stale.abort();
  assert.equal(await outcome(unwanted), "AbortError");
  await pass(8);
  assert.equal(await wanted, SECOND);
});

test("the second worker is stopped when long idle, and comes back", async () => {
  const { askSolved } = await visit();
  for (let uses = 0; uses < 2; uses++) {
    await askSolved(SHIPPED, BACKGROUND);
    await pass(299);
    assert.equal(named(SECOND)[0].isEnded, false);
  }
  await pass(1);
  assert.equal(named(SECOND)[0].isEnded, true);
  assert.equal(await askSolved(SHIPPED, BACKGROUND), SECOND);
});

test("if it can't start, the first does what the game waits for, and the next request tries afresh", async () => {
  const { askSolved, engineStatus } = await visit();
  Engine.cannotStart = SECOND;
  await assert.rejects(askSolved(SHIPPED, BACKGROUND), { code: "table_unreachable" });
  assert.equal(engineStatus().phase, "ready");
  assert.equal(await askSolved(SHIPPED, { background: true, awaited: true }), "engine");
  Engine.cannotStart = undefined;
  assert.equal(await askSolved(SHIPPED, BACKGROUND), SECOND);
});

test("a damaged download is fetched once more, past the caches", async () => {
  const { askSolved } = await visit();
  host["tables/shipped.bin"] = "bad";
  await assert.rejects(askSolved(SHIPPED), { code: "table_damaged" });
  host["tables/shipped.bin"] = ({ cache }) => new Response(cache === "reload" ? SOUND : "bad");
  assert.deepEqual([await askSolved(SHIPPED), fetched.length], ["engine", 4]);
});

test("a slow download is mentioned, a stalled one given up, and its fault forgotten with the network back", async () => {
  const { shipped, watchSolutions } = await visit();
  watchSolutions(() => {});
  host["tables/shipped.bin"] = ({ signal }) => new Promise((_, reject) => signal.addEventListener("abort", reject));
  shipped.prepare();
  await pass(2);
  assert.deepEqual([shipped.isSlow, shipped.fault], [true, undefined]);
  await pass(14);
  assert.deepEqual([shipped.isSlow, shipped.fault.code], [false, "table_unreachable"]);
  dispatchEvent(new Event("online"));
  assert.equal(shipped.fault, undefined);
});

test("one solve serves all who ask, shows its progress, and is kept in place of a damaged copy", async () => {
  const { askSolved, own, rows } = await visit();
  rows.set("own", Uint8Array.of(0));
  await assert.rejects(askSolved(OWN, { solve: false }), { code: "table_unsolved" });
  const answers = Promise.all([askSolved(OWN), askSolved(OWN, BACKGROUND)]);
  await settle();
  solver().say({ type: "progress", progress: 0.5 });
  assert.equal(own.solving.progress, 0.5);
  solver().say({ type: "solved", table: SOUND });
  assert.deepEqual(await answers, ["engine", SECOND]);
  assert.deepEqual([named("solver").length, solver().isEnded, own.solving], [1, true, undefined]);
  assert.deepEqual([rows.get("own"), await caches.keys()], [SOUND, ["fivedice:/dice/:solves"]]);
});

for (const [code, cause] of [
  ["solve_cancelled", (own) => own.solving.cancel()],
  ["numpy_offline", () => solver().fail("network")],
  ["solve_failed", () => solver().fail("crash")],
  ["solve_failed", () => pass(121)],
]) {
  test(`a solve that doesn't finish says why, and can be begun again: ${code}`, async () => {
    const { askSolved, own } = await visit();
    const refused = assert.rejects(askSolved(OWN), { code });
    await settle();
    await cause(own);
    await refused;
    assert.deepEqual([own.fault.code, own.solving, solver().isEnded], [code, undefined, true]);
    own.prepare();
    await settle();
    solver().say({ type: "solved", table: SOUND });
    await own.loaded;
    assert.equal(own.fault, undefined);
  });
}

test("offline, a solution can be had only if it is shipped or stored, or the solver's files are here", async () => {
  const { own, shipped, rows } = await visit();
  Object.assign(host, { numpy: "", solver: "" });
  assert.equal(await own.isObtainable(), true);
  navigator.onLine = false;
  assert.deepEqual([await shipped.isObtainable(), await own.isObtainable()], [true, false]);
  rows.set("own", SOUND);
  assert.equal(await own.isObtainable(), true);
  rows.clear();
  for (const path of ["numpy", "solver"]) await (await caches.open("release")).put(path, new Response());
  assert.equal(await own.isObtainable(), true);
  assert.equal(workers.length, 1);
});

test("requests that lack a solution at the same time give the second worker one copy", async () => {
  const { askSolved } = await visit();
  await Promise.all([askSolved(SHIPPED, BACKGROUND), askSolved(SHIPPED, BACKGROUND), askSolved(SHIPPED, BACKGROUND)]);
  assert.equal(named(SECOND)[0].copies, 1);
});
