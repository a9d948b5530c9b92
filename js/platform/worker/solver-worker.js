// The worker that solves one table for a set of house rules. Only here is NumPy loaded.

import simd from "../../../py/fivedice/solver/simd.wat";
import { Downloads } from "./downloads.js";
import { memoryOf, startPython } from "./python.js";
import { showSignsOfLife, tell, tellFailure } from "./report.js";

// How much of the progress bar goes to fetching and starting Python.
const LOADING_SHARE = 0.15;

/** @param {ToSolver} job */
async function solve({ source, rules }) {
  const report = (/** @type {number} */ progress) => tell({ type: "progress", progress });
  const pyodide = await start(new Downloads(source, (fraction) => report((fraction * LOADING_SHARE) / 2)));
  const solver = pyodide.pyimport("fivedice.solver");
  const began = performance.now();
  const memory = memoryOf(pyodide);
  const onProgress = (/** @type {number} */ fraction) => report(LOADING_SHARE + fraction * (1 - LOADING_SHARE));
  const table = solver.solve_packed(rules, onProgress, ...(await kernels(memory))).toJs();
  const measured = { milliseconds: performance.now() - began, memory: memory.buffer.byteLength };
  tell({ type: "solved", table, ...measured }, [table.buffer]);
}

/**
 * Python starts from the solver's own image while NumPy's library is still arriving.
 * @param {Downloads} downloads
 */
async function start(downloads) {
  const { solver, numpy } = downloads.source.runtime;
  const [image, library] = [solver, numpy].map((file) => downloads.gunzipped(file));
  const [pyodide, bytes] = await Promise.all([startPython(downloads, image), library]);
  // The image looks for it here.
  pyodide.FS.writeFile("/numpy.so", bytes, { canOwn: true });
  return pyodide;
}

/**
 * None on a processor without SIMD, where NumPy does it all.
 * @param {WebAssembly.Memory} memory
 */
async function kernels(memory) {
  if (!WebAssembly.validate(simd)) return [];
  const { exports } = (await WebAssembly.instantiate(simd, { python: { memory } })).instance;
  return [exports.mean, exports.raise_to];
}

showSignsOfLife();
addEventListener("message", (event) => solve(event.data).catch(tellFailure));
