// The page's side of the service worker: keeping this release for offline play, and offering the next.

import { PAUSES, pause } from "../clock.js";
import { engineReaches, engineStatus, pythonSource } from "../python/engine.js";
import { yieldToSolve } from "../solutions/solver.js";
import { marker } from "../worker/marker.js";

const UPDATE_CHECK_MS = 60 * 60 * 1000;
const FIRST_RETRY_MS = 2000;

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** @type {"unknown" | "preparing" | "ready" | "incomplete" | "unavailable"} Whether the game would open offline. */
export let offlineStatus = "unknown";
/** @type {Promise<void> | undefined} The latest marker that is being made. */
let marking;
let settle = () => {};
/** @type {Promise<void>} Resolves once the first try at keeping the release has ended, well or badly. */
export const offlineSettled = new Promise((resolve) => (settle = resolve));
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
  await yieldToSolve();
  // A service worker that found no language marked would fetch them all.
  await marking;
  const refresh = () => {
    clearTimeout(retry.timer);
    retry = { timer: 0, delay: FIRST_RETRY_MS, run: () => keepRelease(onUpdate) };
    retry.run();
  };
  refresh();
  addEventListener("online", refresh);
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  setInterval(refresh, UPDATE_CHECK_MS);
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
 * From now on a part's files count as part of every release. They may have passed the service worker by, if they were
 * asked for before it began, and a later release may bring new ones.
 * @param {Parameters<typeof marker>[1]} part
 */
export function keepOffline(part) {
  marking = mark(marker(document.baseURI, part));
  return marking;
}

/** @param {string} name */
async function mark(name) {
  try {
    if (await caches.has(name)) return;
    await caches.open(name);
    retry.run();
  } catch {
    // With no Cache Storage, nothing works offline.
  }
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
  if (next !== "preparing") settle();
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
