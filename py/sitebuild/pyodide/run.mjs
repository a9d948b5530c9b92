// Runs a Python script in Pyodide: node run.mjs SCRIPT STDLIB_ZIP [/MOUNT_POINT=FOLDER ...]
// The script's `main` is called and awaited, and a number that it returns is the exit status.

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

// Node's own report would quote the failing line, which is a megabyte of Pyodide's minified source.
process.on("uncaughtException", (error) => {
  console.error(error.message ?? error);
  process.exit(1);
});

const [script, stdLibURL, ...mounts] = process.argv.slice(2);
// A fixed hash seed keeps the bytecode, and so the release's name, the same from one build to the next.
// Column numbers would be a large part of that bytecode, and only underline source, which the image doesn't have.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1", PYTHONDONTWRITEBYTECODE: "1" };
const pyodide = await loadPyodide({ stdLibURL, env });
for (const mount of mounts) {
  const split = mount.indexOf("=");
  pyodide.mountNodeFS(mount.slice(0, split), mount.slice(split + 1));
}
pyodide.runPython(readFileSync(script, "utf8"), { filename: script });
process.exitCode = (await pyodide.globals.get("main")()) ?? 0;
