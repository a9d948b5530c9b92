// The start that Pyodide's own guide describes, followed by the same two requests that the game makes.

import { loadPyodide } from "./pyodide/pyodide.mjs";
import { engine, micropip } from "./wheels.js";

const pyodide = await loadPyodide();
await pyodide.loadPackage(new URL(micropip, location.href).href);
await pyodide.pyimport("micropip").install(new URL(engine, location.href).href);
const { handle } = pyodide.pyimport("fivedice.api");
const ask = (request) => JSON.parse(handle(JSON.stringify({ ...request, now: Date.now() }))).ok;
const { record } = ask({ op: "new", rules: { id: "bga" }, players: [{ name: "" }], today: null });
postMessage(ask({ op: "roll", record, held: [] }).view.dice);
