// What the page and its workers say to each other. This file imports and exports nothing, so its types are global.

/** @typedef {"snapshot" | "quick" | "ordinary"} StartMode Fastest first; each falls back to the next. */

/**
 * @typedef {object} PythonSource Where a worker gets Python from.
 * @property {string} base the URL of the site's folder
 * @property {Runtime} runtime
 * @property {boolean} fresh passes by every cache, since one of them may hold a damaged file
 * @property {boolean} offlineReady whether a service worker answers for the files
 * @property {boolean} withoutGc keeps Pyodide from using WebAssembly GC
 */

/**
 * @typedef {{type: "start", source: PythonSource, mode: StartMode}
 *   | {type: "make-snapshot", source: PythonSource}
 *   | {type: "ask", request: string, attachment?: Uint8Array}} ToEngine
 * @typedef {{source: PythonSource, rules: string}} ToSolver
 */

/**
 * `incomplete_image`: the engine needed a module that the start-up image left out. `killed`: the worker ended or
 * froze through no fault of the engine's.
 * @typedef {"network" | "old_browser" | "incomplete_image" | "killed" | "crash"} WorkerFault
 */

/**
 * `too-early`: the request needs the rest of the image, and should be made again after `complete`.
 * @typedef {{type: "ready" | "working" | "too-early" | "complete" | "snapshot-made"}
 *   | {type: "alive", lock: string}
 *   | {type: "failed", fault: WorkerFault, detail: string}
 *   | {type: "progress", progress: number}
 *   | {type: "starting", mode: StartMode}
 *   | {type: "reply", reply: string}
 *   | {type: "solved", table: Uint8Array, milliseconds: number, memory: number}} FromWorker
 */
