// Starts Pyodide from files that we fetch ourselves.

import { Failure } from "./report.js";
import { refuseGcModules } from "./without-gc.js";

/** @import { PyodideAPI, PyodideConfig } from "pyodide" */
/** @import { Downloads } from "./downloads.js" */
/** @import { Snapshot } from "./snapshots.js" */

// Pyodide asks for its files by URL. It is given this folder, which does not exist, and answered from memory.
const HANDED_OVER = "/handed-over/";
const WASM_PAGE = 65_536;

// The smallest module with a `try` block and an `externref`, the two WebAssembly extensions that Pyodide relies on.
const WASM_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 111, 0, 3, 2, 1, 0, 10, 8, 1, 6, 0, 6, 64, 25, 11, 11];

/**
 * Nothing is awaited before it is needed, so Pyodide's JavaScript sets itself up while the rest is still arriving.
 * @param {Downloads} downloads
 * @param {Promise<Uint8Array<ArrayBuffer>>} stdlib a zip
 * @param {object} options
 * @param {Promise<Snapshot | undefined>} [options.snapshot]
 * @param {(memory: Uint8Array) => void} [options.forSnapshot] is shown the memory before Python has run
 * @param {() => unknown} [options.onFetched]
 * @returns {Promise<PyodideAPI>}
 */
export function startPython(downloads, stdlib, { snapshot, forSnapshot, onFetched } = {}) {
  return new Promise((resolve, reject) => {
    if (typeof WebAssembly !== "object" || !WebAssembly.validate(new Uint8Array(WASM_PROBE))) {
      throw new Failure("old_browser", "WebAssembly is missing, or lacks exceptions or reference types");
    }
    // Pyodide would log a failure and then hang or carry on, so it never gets to hear of one.
    const stop = (/** @type {unknown} */ error) => /** @type {Promise<never>} */ (new Promise(() => reject(error)));
    const { glue, wasm, info } = downloads.source.runtime;
    const compiled = downloads.wasm(wasm).catch(stop);
    const script = downloads.script(glue).catch(stop);
    const library = stdlib.catch(stop);
    const filled = snapshot?.then((found) => found?.filled);
    const fetched = Promise.all([compiled, script, library, filled]).then(onFetched).catch(stop);
    /** @type {WebAssembly.Memory} */
    let memory;
    const restore = handOver(library, async (imports) => {
      const module = await compiled;
      const instance = await WebAssembly.instantiate(module, imports).catch(stop);
      memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
      await makeRoom(memory, snapshot).catch(stop);
      return { module, instance };
    });
    /** @type {PyodideConfig & {_makeSnapshot: boolean}} */
    const config = {
      indexURL: HANDED_OVER,
      packageBaseUrl: HANDED_OVER,
      lockFileContents: JSON.stringify({ info, packages: {} }),
      async createPyodideModule(settings) {
        Object.assign(settings, { onRuntimeInitialized: () => forSnapshot?.(new Uint8Array(memory.buffer)) });
        const [module] = await Promise.all([(await script).default(settings), fetched]);
        // Pyodide reads the header only after this. Given the memory too, it would copy all of it, zeros included.
        (await filled)?.(new Uint8Array(memory.buffer));
        return module;
      },
      _makeSnapshot: Boolean(forSnapshot),
    };
    if (downloads.source.withoutGc) refuseGcModules();
    // Imported only now, because the import itself compiles a GC module. It is in this bundle, so nothing is fetched.
    const load = async () =>
      (await import("pyodide")).loadPyodide({ ...config, _loadSnapshot: (await snapshot)?.header });
    load().finally(restore).then(resolve, reject);
  });
}

/**
 * Python's memory may have grown before the snapshot was taken, and Pyodide doesn't allow for that.
 * @param {WebAssembly.Memory} memory
 * @param {Promise<Snapshot | undefined>} [snapshot]
 */
async function makeRoom(memory, snapshot) {
  const lacking = ((await snapshot)?.size ?? 0) - memory.buffer.byteLength;
  if (lacking > 0) memory.grow(lacking / WASM_PAGE);
}

/**
 * Pyodide takes neither bytes nor a compiled module, so the two functions that it gets them with are replaced.
 * @param {Promise<Uint8Array<ArrayBuffer>>} stdlib
 * @param {(imports?: WebAssembly.Imports) => Promise<WebAssembly.WebAssemblyInstantiatedSource>} instantiate
 * @returns {() => void} puts them back
 */
function handOver(stdlib, instantiate) {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  globalThis.fetch = async (url, options) => {
    if (!String(url).startsWith(location.origin + HANDED_OVER)) return fetch(url, options);
    return new Response(String(url).endsWith(".zip") ? await stdlib : null);
  };
  WebAssembly.instantiateStreaming = (_, imports) => instantiate(imports);
  return () => {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  };
}

/**
 * It never shrinks, so its size now is its peak.
 * @param {PyodideAPI} pyodide
 * @returns {WebAssembly.Memory}
 */
export function memoryOf(pyodide) {
  return Reflect.get(pyodide, "_module").memory;
}

/**
 * The ordinary start: Pyodide's own standard library, and micropip to install the engine's wheel.
 * @param {Downloads} downloads
 * @param {() => void} [onFetched]
 */
export async function startWithMicropip(downloads, onFetched) {
  const { runtime } = downloads.source;
  const packages = Promise.all([runtime.micropip, runtime.fivedice].map((file) => downloads.bytes(file)));
  const [pyodide, [micropip, wheel]] = await Promise.all([
    startPython(downloads, downloads.bytes(runtime.stdlib), { onFetched: () => packages.then(onFetched) }),
    packages,
  ]);
  pyodide.unpackArchive(micropip, "wheel", { extractDir: pyodide.pyimport("sysconfig").get_path("purelib") });
  const path = `/tmp/${runtime.fivedice.path.split("/").at(-1)}`;
  pyodide.FS.writeFile(path, wheel);
  await pyodide.pyimport("micropip").install(`emfs:${path}`);
  pyodide.FS.unlink(path);
  return pyodide;
}
