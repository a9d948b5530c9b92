// Solves house rules in a worker of its own, so that play goes on meanwhile.

import { runtime, workers } from "../../release.js";
import { pause } from "../clock.js";
import { pythonSource, Refusal } from "../python/engine.js";
import { WorkerLink } from "../worker/link.js";

// The longest quiet stretch is the start of Python and NumPy on a slow phone.
const PATIENCE_SECONDS = 120;
/** Most solves are over by then, and the largest take minutes. */
const RIGHT_OF_WAY_MS = 5000;

/** @type {Promise<unknown>} The latest solve. */
let latest = Promise.resolve();

/** For work that nobody is waiting for, which would take the line and the processor from a solve. */
export const yieldToSolve = () => latest;

/**
 * Rejects with the Refusal `numpy_offline`, `solve_failed` or `solve_cancelled`.
 * @param {unknown} rulesSpec
 * @param {{onProgress?: (fraction: number) => void, signal?: AbortSignal}} options
 * @returns {Promise<Uint8Array>}
 */
export function solve(rulesSpec, { onProgress, signal } = {}) {
  /** @type {Promise<Uint8Array>} */
  const solving = new Promise((resolve, reject) => {
    if (signal?.aborted) return reject(new Refusal("solve_cancelled"));
    let shown = 0;
    const link = new WorkerLink("solver", workers.solver, (message) => {
      if (message.type === "progress" && message.progress >= shown + 0.01) {
        shown = message.progress;
        onProgress?.(shown);
      } else if (message.type === "solved") {
        // Ending the worker is the only way to give its memory back.
        link.stop();
        performance.mark("table-solved", { detail: { milliseconds: message.milliseconds, memory: message.memory } });
        onProgress?.(1);
        resolve(message.table);
      } else if (message.type === "failed") {
        const code = message.fault === "network" ? "numpy_offline" : "solve_failed";
        reject(new Refusal(code, { detail: message.detail }));
      }
    });
    signal?.addEventListener("abort", () => {
      link.stop();
      reject(new Refusal("solve_cancelled"));
    });
    link.allowSilence(PATIENCE_SECONDS);
    link.send({ source: pythonSource(), rules: JSON.stringify(rulesSpec) });
  });
  latest = Promise.race([solving, pause(RIGHT_OF_WAY_MS)]).catch(() => {});
  return solving;
}

/** Whether the solver's files are on this device, or can be downloaded just now. */
export async function canSolve() {
  const isAtHand = async (/** @type {{path: string}} */ { path }) =>
    (await globalThis.caches?.match(path).catch(() => null)) ??
    (navigator.onLine && (await fetch(path, { method: "HEAD" }).catch(() => null))?.ok);
  return (await Promise.all([runtime.solver, runtime.numpy].map(isAtHand))).every(Boolean);
}
