// The service worker: keeps one whole release for offline play. The build fills in RELEASE.

import { marker } from "./js/platform/worker/marker.js";
import { sha256 } from "./js/platform/worker/sha256.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const BASE = new URL(".", location.href).href;
// The path is in the name because other sites, and other copies of this one, may share the origin.
const PREFIX = `fivedice:${new URL(BASE).pathname}:release:`;
const CACHE = PREFIX + RELEASE.id;
const REQUIRED = Object.keys(RELEASE.files).filter((path) => !RELEASE.onDemand.includes(path));

/** @type {Cache} In a private window, WebKit empties a cache that nothing refers to. */
let cacheInUse;

// Failing here discards this worker, so a release is offered only once every file of it is in hand.
worker.addEventListener("install", (event) => event.waitUntil(fillCache()));

worker.addEventListener("activate", (event) => event.waitUntil(dropOldReleases().then(() => worker.clients.claim())));

worker.addEventListener("message", (event) => {
  if (event.data === "take-over") worker.skipWaiting();
  // Offline, mending has to wait for another visit. The page is told whether the release is whole.
  const answer = (/** @type {boolean} */ isWhole) => () => event.ports[0]?.postMessage(isWhole);
  if (event.data === "mend") event.waitUntil(fillCache().then(answer(true), answer(false)));
  // Hashing every file is worth it only when the game has failed to start.
  if (event.data === "check") event.waitUntil(Promise.all(REQUIRED.map((path) => serveFile(path, true))));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(BASE)) return;
  const path = request.url.slice(BASE.length).split(/[?#]/)[0];
  if (request.mode === "navigate" && (path === "" || path === "index.html")) {
    event.respondWith(servePage());
  } else if (request.mode === "navigate" && /^(%3F.*)?%23/i.test(path)) {
    // What 404.html does online, for a link whose "#" a chat app has encoded.
    event.respondWith(Response.redirect(request.url.replace(/(%3F.*?)?%23/i, "#")));
  } else if (Object.hasOwn(RELEASE.files, path)) {
    event.respondWith(serveFile(path, request.cache === "reload"));
  } else if (/^(assets|python|tables)\//.test(path)) {
    event.respondWith(fromAnyRelease(path).then((kept) => kept ?? fetch(request)));
  }
});

/** The page is part of this script, so it can never be from another release than the files. */
async function servePage() {
  const lacking = async () => missingFiles([...REQUIRED, ...(await languagesUsedHere())]);
  if ((await lacking().catch(() => REQUIRED)).length) {
    // The browser has evicted some files, and the host may have moved on to a release without them.
    const current = await fetch(BASE, { cache: "no-cache", signal: AbortSignal.timeout(5000) }).catch(() => null);
    if (current?.ok && !current.redirected) return current;
  }
  return new Response(RELEASE.page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/**
 * @param {string} path
 * @param {boolean} renew whether the page has asked to pass by the caches
 */
async function serveFile(path, renew) {
  const kept = await caches.match(BASE + path, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);
  // A reload with the caches off must still work offline, so a kept copy that is sound is as good as a new one.
  if (kept && (!renew || (await ifSound(path, kept)))) return kept;
  const response = await download(path).catch(() => null);
  if (!response) return Response.error();
  // With storage full, the file is still served.
  await keep(path, response.clone()).catch(() => {});
  return response;
}

/** Opened anew each time, since the browser may have removed it. */
async function openCache() {
  cacheInUse = await caches.open(CACHE);
  return cacheInUse;
}

/** @param {string[]} paths */
async function missingFiles(paths) {
  const kept = new Set((await (await openCache()).keys()).map((request) => request.url));
  return paths.filter((path) => !kept.has(BASE + path));
}

/** These files change between releases, so a device that has needed them must get the new ones ahead of need. */
async function pythonUsedHere() {
  const solves = await caches.has(marker(BASE, "solves"));
  const fellBack = (await Promise.all(RELEASE.ordinaryStart.map(fromAnyRelease))).some(Boolean);
  return [...(solves ? RELEASE.solver : []), ...(fellBack ? RELEASE.ordinaryStart : [])];
}

/** All of them, if no page has said which it reads: without its language, the game would not open offline. */
async function languagesUsedHere() {
  const markers = await caches.keys();
  const used = Object.entries(RELEASE.languages).filter(([tag]) => markers.includes(marker(BASE, `language:${tag}`)));
  return used.length ? used.map(([, path]) => path) : Object.values(RELEASE.languages);
}

async function fillCache() {
  const missing = await missingFiles([...(await languagesUsedHere()), ...REQUIRED, ...(await pythonUsedHere())]);
  // Two at a time leaves room on a slow line for a table that the coach is waiting for.
  const fetchInTurn = async () => {
    for (let path = missing.shift(); path; path = missing.shift()) {
      await keep(path, (await ifSound(path, await fromAnyRelease(path))) ?? (await download(path)));
    }
  };
  await Promise.all([fetchInTurn(), fetchInTurn()]);
}

/** @param {string} path */
async function download(path) {
  // The HTTP cache usually has the file already, but may hold a damaged copy or an old error.
  for (const cache of /** @type {const} */ (["default", "reload"])) {
    const response = await ifSound(path, await fetch(BASE + path, { cache }));
    if (response) return response;
  }
  throw new Error(`The host does not have this release's ${path}`);
}

/**
 * @param {string} path
 * @param {Response | undefined} response
 */
async function ifSound(path, response) {
  const sound = response?.ok && (await sha256(await response.clone().arrayBuffer())) === RELEASE.files[path];
  return sound ? response : undefined;
}

/**
 * @param {string} path
 * @param {Response} response
 */
async function keep(path, response) {
  await (await openCache()).put(BASE + path, response);
}

async function releaseCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

/** @param {string} path */
async function fromAnyRelease(path) {
  for (const cacheName of await releaseCaches().catch(() => [])) {
    const kept = await caches.match(BASE + path, { cacheName, ignoreVary: true });
    if (kept) return kept;
  }
  return undefined;
}

async function dropOldReleases() {
  for (const path of RELEASE.onDemand) {
    const kept = await fromAnyRelease(path);
    if (kept) await keep(path, kept).catch(() => {});
  }
  // Another tab may be in mid-game on the old release, and still need its files. A later update removes them.
  const tabs = await worker.clients.matchAll({ type: "window" });
  if (tabs.length > 1) return;
  for (const name of await releaseCaches()) if (name !== CACHE) await caches.delete(name);
}
