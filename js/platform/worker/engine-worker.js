// The worker that runs the engine. Every request goes to `fivedice.api.handle`.

import { Downloads } from "./downloads.js";
import { memoryOf } from "./python.js";
import { showSignsOfLife, tell, tellFailure } from "./report.js";
import { makeSnapshot, startEngine } from "./starts.js";

/** @type {import("./starts.js").Engine} */
let engine;
/** @type {(...values: unknown[]) => string} */
let handle;

/**
 * @param {PythonSource} source
 * @param {StartMode} fastest
 */
async function start(source, fastest) {
  const downloads = new Downloads(source, (progress) => tell({ type: "progress", progress }));
  engine = await startEngine(downloads, fastest, (mode) => tell({ type: "starting", mode }));
  handle = engine.pyodide.runPython(`
from fivedice.api import handle
lambda request, attachment: handle(request, attachment.to_bytes() if hasattr(attachment, "to_bytes") else None)`);
  // For the benchmark: the browser's own tools don't count it.
  Object.assign(globalThis, { pythonMemory: () => memoryOf(engine.pyodide).buffer.byteLength });
}

/**
 * @param {string} request
 * @param {Uint8Array} [attachment]
 */
async function answer(request, attachment) {
  const reply = engine.run(handle, request, attachment);
  if (reply) return tell({ type: "reply", reply });
  tell({ type: "too-early" });
  await engine.complete();
  tell({ type: "complete" });
}

/** @param {ToEngine} message */
async function obey(message) {
  switch (message.type) {
    case "start":
      await start(message.source, message.mode);
      return tell({ type: "ready" });
    case "make-snapshot":
      await makeSnapshot(new Downloads(message.source));
      return tell({ type: "snapshot-made" });
    case "ask":
      tell({ type: "working" });
      return answer(message.request, message.attachment);
    default:
      throw new Error("Unknown message");
  }
}

// The page may start this worker before it listens to it.
addEventListener("message", showSignsOfLife, { once: true });
addEventListener("message", (event) => obey(event.data).catch(tellFailure));
