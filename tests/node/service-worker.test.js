// sw.js: what it keeps, serves, mends and removes.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { BASE, fetched, host, load, setGlobals } from "./support/browser.js";

const REQUIRED = ["assets/main.js", "python/python.wasm", "tables/table.bin", "icons/icon.png"];
const [STDLIB, WHEEL, NUMPY] = ["python/stdlib.zip", "python/fivedice.whl", "python/numpy.bin"];
const ON_DEMAND = [STDLIB, WHEEL, NUMPY];
const CACHE = "fivedice:/dice/:release:new";
const OLD_CACHE = "fivedice:/dice/:release:old";

const kept = async () => (await (await caches.open(CACHE)).keys()).map(({ url }) => url.replace(BASE, "")).sort();
const put = async (cache, path, content) => (await caches.open(cache)).put(BASE + path, new Response(content));

/** Each file's content is its own path. */
async function start({ tabs = 1, languages = {} } = {}) {
  const paths = [...REQUIRED, ...ON_DEMAND, ...Object.values(languages)];
  const files = Object.fromEntries(paths.map((path) => [path, createHash("sha256").update(path).digest("hex")]));
  for (const path of paths) host[path] = path;
  setGlobals({
    location: new URL("sw.js", BASE),
    RELEASE: {
      id: "new",
      page: "the page",
      files,
      onDemand: [...ON_DEMAND, ...Object.values(languages)],
      languages,
      ordinaryStart: [STDLIB, WHEEL],
      solver: [NUMPY],
    },
    clients: { claim() {}, matchAll: async () => Array(tabs) },
  });
  await load("../sw.js");
}

/** Gives the promise that the service worker hands back, if it does. */
function send(type, fields = {}) {
  let result;
  const take = (promise) => {
    result = promise;
  };
  dispatchEvent(Object.assign(new Event(type), { waitUntil: take, respondWith: take, ...fields }));
  return result;
}

const get = (path, options) => send("fetch", { request: { method: "GET", url: BASE + path, ...options } });
const text = async (path, options) => (await get(path, options)).text();

async function mend() {
  let isWhole;
  await send("message", { data: "mend", ports: [{ postMessage: (answer) => (isWhole = answer) }] });
  return isWhole;
}

test("it keeps what is required, the rest at first use, and serves both offline", async () => {
  await start();
  await send("install");
  assert.deepEqual(await kept(), REQUIRED.toSorted());
  await get(NUMPY);
  navigator.onLine = false;
  for (const path of [...REQUIRED, NUMPY]) assert.equal(await text(path, { cache: "reload" }), path);
  for (const path of ["", "index.html", "?from=chat"]) assert.equal(await text(path, { mode: "navigate" }), "the page");
  assert.equal(get("../blog/"), undefined);
});

for (const [fault, file] of [
  ["is missing", () => new Response("", { status: 404 })],
  ["is another release's", "other"],
  ["does not arrive", () => Promise.reject(new TypeError("cut"))],
]) {
  test(`a release is not installed if a file ${fault}`, async () => {
    await start();
    host[REQUIRED[1]] = file;
    await assert.rejects(send("install"));
  });
}

for (const evicted of [...REQUIRED.map((path) => [path]), REQUIRED]) {
  test(`the cache is mended once online, after losing ${evicted}`, async () => {
    await start();
    await send("install");
    for (const path of evicted) await (await caches.open(CACHE)).delete({ url: BASE + path });
    host[""] = "the host's page";
    navigator.onLine = false;
    assert.deepEqual([await mend(), await text("", { mode: "navigate" })], [false, "the page"]);
    navigator.onLine = true;
    assert.equal(await text("", { mode: "navigate" }), "the host's page");
    fetched.length = 0;
    assert.deepEqual([await mend(), fetched, await kept()], [true, evicted, REQUIRED.toSorted()]);
    assert.equal(await text("", { mode: "navigate" }), "the page");
  });
}

test("a damaged file is replaced by a reload or a check, though the HTTP cache has it damaged too", async () => {
  await start();
  await send("install");
  const [path] = REQUIRED;
  host[path] = ({ cache }) => new Response(cache === "reload" ? path : "damaged");
  for (const renew of [() => get(path, { cache: "reload" }), () => send("message", { data: "check" })]) {
    await put(CACHE, path, "damaged");
    await renew();
    assert.equal(await text(path), path);
  }
});

test("a device that has solved keeps the solver's files", async () => {
  await start();
  await caches.open("fivedice:/dice/:solves");
  await send("install");
  assert.deepEqual(await kept(), [...REQUIRED, NUMPY].sort());
});

test("a release is kept in the languages that the device reads, or in all if no page has said", async () => {
  const languages = { de: "assets/de.json", en: "assets/en.json", ja: "assets/ja.json" };
  await start({ languages });
  await send("install");
  assert.deepEqual(await kept(), [...REQUIRED, ...Object.values(languages)].sort());
  await caches.delete(CACHE);
  for (const tag of ["de", "ja"]) await caches.open(`fivedice:/dice/:language:${tag}`);
  await send("install");
  assert.deepEqual(await kept(), [...REQUIRED, languages.de, languages.ja].sort());
});

test("a device that has needed the ordinary start gets the next release's wheel with it", async () => {
  await start();
  await put(OLD_CACHE, STDLIB, STDLIB);
  await send("install");
  assert.deepEqual(await kept(), [...REQUIRED, STDLIB, WHEEL].sort());
  await caches.open("fivedice:/dice/:solves");
  await send("install");
  assert.deepEqual(await kept(), [...REQUIRED, ...ON_DEMAND].sort());
});

test("an update takes over the old release's sound files, and removes no other site's cache", async () => {
  await start();
  const others = ["blog", "fivedice:/:release:1", "fivedice:/dice/beta/:release:1", "fivedice:/dice-2/:snapshot"];
  for (const name of others) await caches.open(name);
  for (const path of [...REQUIRED, NUMPY]) await put(OLD_CACHE, path, path === REQUIRED[0] ? "damaged" : path);
  await send("install");
  await send("activate");
  assert.deepEqual([fetched, await caches.keys()], [[REQUIRED[0]], [...others, CACHE]]);
  assert.ok((await kept()).includes(NUMPY));
});

test("a tab that stays on the old release keeps its files", async () => {
  await start({ tabs: 2 });
  await put(OLD_CACHE, "assets/old.js", "old");
  await send("install");
  await send("activate");
  navigator.onLine = false;
  assert.equal(await text("assets/old.js"), "old");
});

test("a link whose hash sign was encoded is redirected", async () => {
  await start();
  for (const path of ["%23/daily", "%3Ffrom=chat%23/daily"])
    assert.equal((await get(path, { mode: "navigate" })).headers.get("Location"), `${BASE}#/daily`);
});
