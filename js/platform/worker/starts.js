// The three ways to start the engine, and the making of the snapshot that the fastest one needs.

import { startPython, startWithMicropip } from "./python.js";
import { openSnapshot, storeSnapshot } from "./snapshots.js";

/** @import { Downloads } from "./downloads.js" */

/**
 * @param {Downloads} downloads
 * @param {StartMode} mode the fastest way to try
 * @param {(mode: StartMode) => void} onFetched told the way that is really taken
 */
export async function startEngine(downloads, mode, onFetched) {
  if (mode === "ordinary") {
    const pyodide = await startWithMicropip(downloads, [downloads.source.runtime.fivedice], () => onFetched(mode));
    return { pyodide, missed: [] };
  }
  const snapshot = mode === "snapshot" ? await openSnapshot(downloads.source) : undefined;
  const options = { snapshot, onFetched: () => onFetched(snapshot ? "snapshot" : "quick") };
  const pyodide = await startPython(downloads, fetchImage(downloads), options);
  return { pyodide, missed: /** @type {string[]} */ (pyodide.pyimport("sitecustomize").start_engine()) };
}

/** @param {Downloads} downloads */
export async function makeSnapshot(downloads) {
  const pyodide = await startPython(downloads, fetchImage(downloads), { forSnapshot: true });
  pyodide.runPython("import fivedice.api; fivedice.api.warm()");
  await storeSnapshot(downloads.source, pyodide.makeMemorySnapshot());
}

/** @param {Downloads} downloads */
async function fetchImage(downloads) {
  const bytes = await downloads.bytes(downloads.source.runtime.image).catch((error) => {
    // No longer a `network` failure, which would end the attempt: the ordinary start can do without this file.
    throw new Error(error.message);
  });
  const packed = new Response(bytes);
  return new Uint8Array(await new Response(packed.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
}
