// A copy of Python's memory, from which the next visit starts.

import { workers } from "../../release.js";
import { engineReaches, pythonSource, startMode } from "../python/engine.js";
import { yieldToSolve } from "../solutions/solver.js";
import { WorkerLink } from "../worker/link.js";
import { offlineSettled } from "./service-worker.js";

const PATIENCE_SECONDS = 120;

/** A spare worker starts Python once more and stores its memory. If that fails, the next start is just a quick one. */
export async function makeSnapshot() {
  await engineReaches("ready");
  // The browser keeps the code that it compiles with the files, so these should be the copies that the next visit gets.
  await offlineSettled;
  await yieldToSolve();
  if (startMode() !== "quick" || !("caches" in globalThis)) return;
  const link = new WorkerLink("snapshot", workers.engine, (message) => {
    if (message.type === "failed") console.info(`No snapshot was made. ${message.detail}`);
    if (message.type !== "snapshot-made") return;
    link.stop();
    performance.mark("snapshot-made");
  });
  link.allowSilence(PATIENCE_SECONDS);
  link.send({ type: "make-snapshot", source: pythonSource() });
}
