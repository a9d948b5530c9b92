// The three ways to start the engine, and the making of the snapshot that the fastest one needs.

import { PAUSES } from "../clock.js";
import { fetchImage, fetchWholeImage } from "./image.js";
import { startPython, startWithMicropip } from "./python.js";
import { Failure } from "./report.js";
import { openSnapshot, pagesInUse, storeSnapshot } from "./snapshots.js";

/** @import { PyodideAPI } from "pyodide" */
/** @import { Downloads } from "./downloads.js" */

/**
 * @typedef {object} Engine
 * @property {PyodideAPI} pyodide
 * @property {(handle: (...values: unknown[]) => string, ...values: unknown[]) => string | undefined} run calls a Python
 *   function, and gives nothing if that needs a module from the rest of the image
 * @property {() => Promise<void>} complete loads the rest
 */

/**
 * @param {Downloads} downloads
 * @param {StartMode} mode the fastest way to try
 * @param {(mode: StartMode) => void} onFetched told the way that is really taken
 * @returns {Promise<Engine>}
 */
export async function startEngine(downloads, mode, onFetched) {
  if (mode === "ordinary") {
    const pyodide = await startWithMicropip(downloads, () => onFetched(mode));
    return { pyodide, run: (handle, ...values) => handle(...values), complete: async () => {} };
  }
  const snapshot = mode === "snapshot" ? openSnapshot(downloads.source) : Promise.resolve(undefined);
  // A snapshot has every module in it already.
  const image = snapshot.then((found) => (found ? new Uint8Array() : fetchImage(downloads)));
  const options = { snapshot, onFetched: async () => onFetched((await snapshot) ? "snapshot" : "quick") };
  const pyodide = await startPython(downloads, image, options);
  if (await snapshot) return onImage(pyodide, () => fetchWholeImage(downloads));
  const engine = onImage(pyodide, () => fetchWholeImage(downloads, image));
  // A failure matters only once a request needs the rest, which then tries again.
  setTimeout(() => engine.complete().catch(() => {}), PAUSES.headStart);
  return engine;
}

/**
 * @param {PyodideAPI} pyodide
 * @param {() => Promise<Uint8Array>} fetchWhole
 * @returns {Engine}
 */
function onImage(pyodide, fetchWhole) {
  const { importer, start_engine, unless_early } = pyodide.pyimport("sitecustomize");
  const missed = start_engine();
  /** @type {Promise<void> | undefined} */
  let completing;
  const load = async () => {
    try {
      pyodide.FS.writeFile(importer.archive, await fetchWhole());
      importer.invalidate_caches();
    } catch (error) {
      completing = undefined;
      throw new Failure("incomplete_image", String(error));
    }
  };
  return {
    pyodide,
    run(handle, ...values) {
      const reply = unless_early(handle, ...values);
      if (missed.length) throw new Failure("incomplete_image", `The image lacks the module ${missed[0]}`);
      return reply;
    },
    complete: () => (completing ??= load()),
  };
}

/** @param {Downloads} downloads */
export async function makeSnapshot(downloads) {
  /** @type {boolean[]} */
  let usedAtFirst = [];
  const pyodide = await startPython(downloads, fetchWholeImage(downloads), {
    forSnapshot: (memory) => (usedAtFirst = pagesInUse(memory)),
  });
  pyodide.runPython("__import__('sitecustomize').prepare_snapshot()");
  await storeSnapshot(downloads.source, pyodide.makeMemorySnapshot(), usedAtFirst);
}
