// The page's one way to Python, and the status of the worker that plays the game.

import { runtime } from "../../release.js";
import { isIos } from "../device.js";
import { EngineQueue } from "./engine-queue.js";

export { nullIfRefused, Refusal } from "./refusal.js";
export { EngineQueue };

/** @typedef {import("./engine-queue.js").EngineStatus} EngineStatus */

const SECONDS_PER_REQUEST = 30;

/** @type {Set<(status: EngineStatus) => void>} */
const listeners = new Set();
const engine = new EngineQueue({
  name: "engine",
  secondsPerRequest: SECONDS_PER_REQUEST,
  source: pythonSource,
  onStatus(status) {
    if (status.phase === "ready") performance.mark("engine-ready", { detail: startMode() });
    for (const listener of listeners) listener(status);
  },
});

/**
 * Resolves to the engine's answer, however many starts that takes, or rejects with a Refusal.
 * @type {Ask<import("./engine-queue.js").Extras>}
 */
export const ask = (request, extras) => engine.ask(request, extras);

export function startEngine() {
  addEventListener("online", () => engine.status.phase === "failed" && engine.start());
  engine.start();
}

/** @returns {EngineStatus} */
export function engineStatus() {
  return engine.status;
}

/**
 * @param {(status: EngineStatus) => void} listener
 * @returns {() => void} stops the listening
 */
export function onEngineStatus(listener) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/**
 * @param {...EngineStatus["phase"]} phases
 * @returns {Promise<void>}
 */
export function engineReaches(...phases) {
  return new Promise((resolve) => {
    if (phases.includes(engine.status.phase)) return resolve();
    const stop = onEngineStatus(({ phase }) => {
      if (!phases.includes(phase)) return;
      stop();
      resolve();
    });
  });
}

export function retryEngine() {
  if (engine.status.phase !== "failed") return;
  engine.start();
  // No retry can fetch the files of a release that the host has replaced, but a reload brings the new one.
  hostHasMovedOn().then((moved) => moved && engine.status.phase !== "ready" && location.reload());
}

/**
 * How the running engine was started.
 * @returns {StartMode}
 */
export function startMode() {
  return engine.mode;
}

/**
 * Tells a worker where Python is.
 * @returns {PythonSource}
 */
export function pythonSource() {
  const base = new URL(".", document.baseURI).href;
  return { base, runtime, fresh: engine.fresh, offlineReady: hasServiceWorker(), withoutGc: isIos() };
}

function hasServiceWorker() {
  try {
    return Boolean(navigator.serviceWorker.controller);
  } catch {
    // Some browsers throw when storage is blocked.
    return false;
  }
}

async function hostHasMovedOn() {
  const ours = import.meta.url.slice(import.meta.url.lastIndexOf("/"));
  try {
    const page = await fetch(".", { cache: "no-cache" });
    return page.ok && !(await page.text()).includes(ours);
  } catch {
    return false;
  }
}
