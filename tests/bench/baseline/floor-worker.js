// The least that a page with Python can do: restore an empty Pyodide from a snapshot, which the first visit stores.

import { loadPyodide } from "./pyodide/pyodide.mjs";

const cache = await caches.open("floor");
const stored = await cache.match("snapshot");
const pyodide = await loadPyodide(stored ? { _loadSnapshot: stored.arrayBuffer() } : { _makeSnapshot: true });
if (!stored) await cache.put("snapshot", new Response(pyodide.makeMemorySnapshot()));
postMessage(pyodide.runPython(stored ? "'snapshot'" : "'ordinary'"));
