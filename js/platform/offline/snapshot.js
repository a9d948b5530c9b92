// A copy of Python's memory, from which the next visit starts.

import { workers } from "../../release.js";
import { PAUSES, pause } from "../clock.js";
import { engineReaches, pythonSource, startMode } from "../python/engine.js";
import { WorkerLink } from "../worker/link.js";

const PATIENCE_SECONDS = 120;

/** A spare worker starts Python once more and stores its memory. If that fails, the next start is just a quick one. */
export async function makeSnapshot() {
  await engineReaches("ready");
  await pause(PAUSES.headStart);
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
