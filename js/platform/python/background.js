// A second worker of the engine, for work so slow that a roll must not wait behind it. It runs only while it is used.
// Only solutions.js sends it work, since all of that work needs a solution.

import { EngineQueue, engineReaches, pythonSource, Refusal, startMode } from "./engine.js";

// The review of a long game takes an old phone minutes.
const SECONDS_PER_REQUEST = 600;
const IDLE_MS = 5 * 60 * 1000;

/** @type {EngineQueue | undefined} */
let queue;
let idleTimer = 0;

/** @type {Ask<import("./engine-queue.js").Extras>} */
export const askInBackground = async (request, extras = {}) => {
  // The first roll comes first, and the first worker leaves Python's files in the cache.
  await engineReaches("ready");
  extras.signal?.throwIfAborted();
  queue ??= started();
  try {
    return await queue.ask(request, extras);
  } finally {
    clearTimeout(idleTimer);
    // Ending the worker is the only way to give its memory back.
    idleTimer = window.setTimeout(() => queue?.isIdle && stop(), IDLE_MS);
  }
};

function started() {
  const second = new EngineQueue({
    name: "second engine",
    secondsPerRequest: SECONDS_PER_REQUEST,
    source: pythonSource,
    // No screen offers to start this one again, so its requests fail, and the next one starts afresh.
    onStatus: ({ phase, reason }) =>
      phase === "failed" && stop(new Refusal(reason === "network" ? "table_unreachable" : "engine_crashed")),
  });
  second.start(startMode() === "ordinary" ? "ordinary" : "snapshot");
  return second;
}

/** @param {Refusal} [refusal] */
function stop(refusal) {
  queue?.stop(refusal);
  queue = undefined;
}
