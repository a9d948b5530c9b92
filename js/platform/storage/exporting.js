// The export. It is written a batch at a time into blobs, which the browser keeps outside the page's memory.

import { catalog } from "../../release.js";
import { today } from "../clock.js";
import { ask } from "../python/engine.js";
import { aboutDevice } from "./importing.js";
import { storedRows } from "./things.js";

/** @typedef {{bytes: number, items: number, fields: Record<string, Blob[]>}} Part */

/**
 * One file, or as many as keep each within what an import takes.
 * @returns {Promise<{files: File[], whole: boolean}>} not `whole` if storage couldn't be read
 */
export async function exportFiles() {
  const { fullAtBytes, maxItems } = catalog.export;
  const head = { ...catalog.export.head, exported: Date.now(), ...(await aboutDevice()) };
  /** @type {Part[]} */
  const parts = [{ bytes: 0, items: 0, fields: {} }];
  let [whole, store] = [true, ""];
  for await (const rows of storedRows(() => (whole = false))) {
    const { lines, count } = await ask({ op: "export_lines", ...rows });
    const last = parts[parts.length - 1];
    if (rows.store !== store) [last.items, store] = [0, rows.store];
    if (last.bytes > fullAtBytes || last.items + count > maxItems) parts.push({ bytes: 0, items: 0, fields: {} });
    const part = parts[parts.length - 1];
    part.items += count;
    for (const [name, text] of Object.entries(lines)) {
      const blob = new Blob([part.fields[name] ? ",\n" : "\n", text]);
      part.fields[name] = [...(part.fields[name] ?? []), blob];
      part.bytes += blob.size;
    }
  }
  const files = parts.map(({ fields }, index) => {
    const lists = catalog.export.lists.flatMap((name) => [`,\n"${name}":[`, ...(fields[name] ?? []), "]"]);
    const content = [
      JSON.stringify(head).slice(0, -1),
      ',\n"accuracy":{',
      ...(fields.accuracy ?? []),
      "}",
      ...lists,
      "}\n",
    ];
    return new File(content, fileName(index ? `-${index + 1}.json` : ".json"), { type: "application/json" });
  });
  return { files, whole };
}

/** @param {string} ending */
export const fileName = (ending) => `five-dice-${today()}${ending}`;
