// What makes the next visit work offline and start fast: the service worker, updates, the snapshot and the tables.

import { tables, workers } from "../../release.js";
import { PAUSES, pause } from "../clock.js";
import { engineReaches, engineStatus, pythonSource, Refusal, startMode } from "../python/engine.js";
import { WorkerLink } from "../worker/link.js";
import { solverMarker } from "../worker/solver-marker.js";

const UPDATE_CHECK_MS = 60 * 60 * 1000;
const FIRST_RETRY_MS = 2000;
const SNAPSHOT_PATIENCE_SECONDS = 120;
const TABLE_PATIENCE_MS = 15_000;

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** @type {"unknown" | "preparing" | "ready" | "incomplete" | "unavailable"} Whether the game would open offline. */
export let offlineStatus = "unknown";
let onStatus = () => {};
let retry = { timer: 0, delay: FIRST_RETRY_MS, run: () => {} };

/**
 * `onUpdate` is called when the whole of a new release is waiting, and `onChange` when `offlineStatus` changes.
 * @param {{onUpdate: () => void, onChange: () => void}} options
 */
export async function startOffline({ onUpdate, onChange }) {
  onStatus = onChange;
  // Another tab has accepted an update, which leaves this one behind.
  if (pythonSource().offlineReady) navigator.serviceWorker.addEventListener("controllerchange", onUpdate);
  // A failed start counts too: the cure may be a newer release.
  await engineReaches("ready", "failed");
  await pause(PAUSES.headStart);
  const refresh = () => {
    clearTimeout(retry.timer);
    retry = { timer: 0, delay: FIRST_RETRY_MS, run: () => keepRelease(onUpdate) };
    retry.run();
  };
  refresh();
  addEventListener("online", refresh);
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  setInterval(refresh, UPDATE_CHECK_MS);
  await engineReaches("ready");
  if (startMode() === "quick") makeSnapshot();
}

/** Switches to the waiting release. The game is saved after every move, so the reload loses nothing. */
export function applyUpdate() {
  const waiting = registration?.waiting;
  // Another tab has made the switch already.
  if (!waiting) return location.reload();
  waiting.addEventListener("statechange", () => waiting.state === "activating" || location.reload());
  waiting.postMessage("take-over");
}

/**
 * From now on the solver's files count as part of every release. They may have passed the service worker by, if this
 * first solve began before it did, and a later release may bring new ones.
 */
export async function keepSolverOffline() {
  const marker = solverMarker(document.baseURI);
  try {
    if (await caches.has(marker)) return;
    await caches.open(marker);
    retry.run();
  } catch {
    // With no Cache Storage, nothing works offline.
  }
}

/**
 * @param {string} fingerprint
 * @param {{again?: boolean}} options `again` replaces every cached copy, for a table that the engine refused
 * @returns {Promise<Uint8Array | null>} null if the release has no table for these rules
 */
export async function fetchTable(fingerprint, { again = false } = {}) {
  if (!Object.hasOwn(tables, fingerprint)) return null;
  // On a slow line, a table would take its bandwidth from Python.
  await engineReaches("ready");
  // A slow download may take its time, but one that has stopped is given up.
  const stalled = new AbortController();
  const wait = () => setTimeout(() => stalled.abort(), TABLE_PATIENCE_MS);
  let timer = wait();
  const watched = new TransformStream({
    transform(chunk, output) {
      clearTimeout(timer);
      timer = wait();
      output.enqueue(chunk);
    },
  });
  try {
    const response = await fetch(tables[fingerprint], { cache: again ? "reload" : "default", signal: stalled.signal });
    if (response.ok) return new Uint8Array(await new Response(response.body?.pipeThrough(watched)).arrayBuffer());
  } catch {
    // Refused below, like any other answer but the file.
  } finally {
    clearTimeout(timer);
  }
  throw new Refusal("table_unreachable");
}

/**
 * Has the service worker cache this release or mend its cache, and looks for a newer release.
 * @param {() => void} onUpdate
 */
async function keepRelease(onUpdate) {
  try {
    const known = registration;
    // Registering again is harmless, and is what starts over after a first download that broke off.
    registration = await navigator.serviceWorker.register("sw.js");
    if (registration !== known) watchForUpdates(registration, onUpdate);
    if (engineStatus().phase === "failed") registration.active?.postMessage("check");
    followCaching(registration);
    if (registration.active && navigator.onLine) await registration.update();
  } catch (error) {
    // No network, or no service workers here (plain HTTP, blocked storage). The game plays on regardless.
    const isFinal = !("serviceWorker" in navigator) || !(error instanceof TypeError);
    if (!registration?.active) setStatus(isFinal ? "unavailable" : "incomplete");
  }
}

/** @param {ServiceWorkerRegistration} watched */
function followCaching(watched) {
  const { active, installing, waiting } = watched;
  if (active) {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data: isWhole }) => setStatus(isWhole ? "ready" : "incomplete");
    return active.postMessage("mend", [port2]);
  }
  const worker = installing ?? waiting;
  setStatus(worker ? "preparing" : "incomplete");
  const onState = () => (worker?.state === "redundant" ? setStatus("incomplete") : followCaching(watched));
  worker?.addEventListener("statechange", onState, { once: true });
}

/** @param {typeof offlineStatus} next */
function setStatus(next) {
  offlineStatus = next;
  onStatus();
  clearTimeout(retry.timer);
  // A browser says "online" before the line really carries anything, and says nothing when a host comes back.
  if (next !== "incomplete" || !navigator.onLine) return;
  retry.timer = window.setTimeout(retry.run, retry.delay);
  retry.delay = Math.min(retry.delay * 2, UPDATE_CHECK_MS);
}

/**
 * @param {ServiceWorkerRegistration} watched
 * @param {() => void} onUpdate
 */
function watchForUpdates(watched, onUpdate) {
  // With no active worker, the one that is installing is this very release.
  const offer = () => watched.waiting && watched.active && onUpdate();
  const follow = () => watched.installing?.addEventListener("statechange", offer);
  watched.addEventListener("updatefound", follow);
  follow();
  offer();
}

/** A spare worker starts Python once more and stores its memory. If that fails, the next start is just a quick one. */
function makeSnapshot() {
  if (!("caches" in globalThis)) return;
  const link = new WorkerLink("snapshot", workers.engine, (message) => {
    if (message.type === "failed") console.info(`No snapshot was made. ${message.detail}`);
    if (message.type !== "snapshot-made") return;
    link.stop();
    performance.mark("snapshot-made");
  });
  link.allowSilence(SNAPSHOT_PATIENCE_SECONDS);
  link.send({ type: "make-snapshot", source: pythonSource() });
}
