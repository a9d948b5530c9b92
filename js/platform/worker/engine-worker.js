// The worker that runs the engine. Every request goes to `fivedice.api.handle`.

import { Downloads } from "./downloads.js";
import { memoryOf } from "./python.js";
import { Failure, showSignsOfLife, tell, tellFailure } from "./report.js";
import { makeSnapshot, startEngine } from "./starts.js";

/** @type {(request: string, attachment?: Uint8Array) => string} */
let answer;

/**
 * @param {PythonSource} source
 * @param {StartMode} fastest
 */
async function start(source, fastest) {
  const downloads = new Downloads(source, (progress) => tell({ type: "progress", progress }));
  const { pyodide, missed } = await startEngine(downloads, fastest, (mode) => tell({ type: "starting", mode }));
  const handle = pyodide.runPython(`
from fivedice.api import handle
lambda request, attachment: handle(request, attachment.to_bytes() if hasattr(attachment, "to_bytes") else None)`);
  // For the benchmark: the browser's own tools don't count it.
  Object.assign(globalThis, { pythonMemory: () => memoryOf(pyodide).buffer.byteLength });
  answer = (request, attachment) => {
    const reply = handle(request, attachment);
    if (missed.length) throw new Failure("incomplete_image", `The image lacks the module ${missed[0]}`);
    return reply;
  };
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
      return tell({ type: "reply", reply: answer(message.request, message.attachment) });
    default:
      throw new Error("Unknown message");
  }
}

showSignsOfLife();
addEventListener("message", (event) => obey(event.data).catch(tellFailure));
