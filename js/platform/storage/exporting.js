// All that is stored, as files, and when another export is due.

import { catalog } from "../../release.js";
import { ask } from "../python/engine.js";
import { isSpec } from "../rule-sets.js";
import * as database from "./database.js";
import { readLocal, writeLocal } from "./local.js";
import { settings } from "./settings.js";
import { isSummary } from "./summaries.js";

/** The stores that a file holds besides the games. */
export const LISTS = /** @type {const} */ (["houseRules", "puzzles", "replies", "dailies", "setAside"]);
// The rest of a file's room is for what isn't games, and for characters of several bytes.
const SHARE_OF_A_FILE = 0.8;

/**
 * One file, or as many as keep each within what an import takes.
 * @returns {Promise<{files: string[], whole: boolean}>} not `whole` if storage couldn't be read
 */
export async function exportJson() {
  const { stores, fault } = await database.snapshot("games", "finished", ...LISTS);
  const rows = Object.values(stores.games);
  const readable = (/** @type {any} */ row) => typeof row?.record === "string";
  const damaged = rows.filter((row) => !readable(row)).map((value) => ({ value }));
  const setAside = [...Object.values(stores.setAside), ...damaged].map((item) => JSON.stringify(item));
  const reviewed = Object.values(stores.finished).filter((summary) => isSummary(summary) && summary.reviewed);
  const accuracy = Object.fromEntries(reviewed.map((summary) => [summary.id, accuracyOf(summary)]));
  const others = {
    settings,
    houseRules: Object.values(stores.houseRules).filter(isSpec),
    puzzles: Object.values(stores.puzzles),
    replies: Object.values(stores.replies),
    dailies: Object.values(stores.dailies),
  };
  /** @type {string[]} */
  const files = [];
  for (const games of inParts(rows.filter(readable).map((row) => row.record))) {
    const rest = files.length ? { others: { accuracy } } : { others: { ...others, accuracy }, setAside };
    files.push(await ask({ op: "export_json", now: Date.now(), games, ...rest }));
  }
  return { files, whole: !fault };
}

/** @param {Summary | undefined} summary */
export function accuracyOf(summary) {
  return isSummary(summary) && summary?.reviewed ? summary.players.map(({ accuracy }) => accuracy) : null;
}

/** @param {string[]} records */
function inParts(records) {
  const parts = [/** @type {string[]} */ ([])];
  let size = 0;
  for (const record of records) {
    size += record.length;
    const isFull = parts[0].length === catalog.maxImportItems;
    if (isFull || size > catalog.maxImportMegabytes * 1_000_000 * SHARE_OF_A_FILE) {
      parts.unshift([]);
      size = record.length;
    }
    parts[0].push(record);
  }
  return parts.reverse();
}

/** How many games have been finished since the last export or "Later", if that is enough to suggest one. */
export async function gamesToExport() {
  const fresh = (await database.count("finished")) - (Number(readLocal("localStorage", "exported").games) || 0);
  // After games have been deleted, the count starts from what is left.
  if (fresh < 0) await postponeExport();
  return fresh >= catalog.gamesWorthExporting ? fresh : 0;
}

export async function postponeExport() {
  writeLocal("localStorage", "exported", { games: await database.count("finished") });
}
