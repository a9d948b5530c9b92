// Work on all that is stored: export, import and renaming. Python decides; this fetches, batches and stores.

import { catalog } from "../release.js";
import { ask, Refusal } from "../runtime/engine.js";
import { houseRules, replies } from "./collections.js";
import * as database from "./database.js";
import { allSummaries, changesFor, withSoundSummaries } from "./games.js";
import { adoptSettings, defaults, settings } from "./settings.js";

/** @import { LeftOut, Stored, Summary } from "../runtime/protocol" */

/** @typedef {{taken: Record<string, number>, alreadyHere: number, leftOut: LeftOut[]}} ImportReport */

// Games in one request: few enough that other requests don't wait long.
const BATCH = 50;

export async function exportJson() {
  const rows = await database.values("games");
  const readable = (/** @type {any} */ row) => typeof row?.record === "string";
  const others = {
    settings,
    houseRules: await houseRules(),
    puzzles: await database.values("puzzles"),
    replies: await replies(),
    dailies: await database.values("dailies"),
    setAside: [
      ...(await database.values("setAside")),
      ...rows.filter((row) => !readable(row)).map((value) => ({ value })),
    ],
  };
  return ask({ op: "export_json", now: Date.now(), games: rows.filter(readable).map((row) => row.record), others });
}

export function exportCsv() {
  const offset = (/** @type {Summary} */ game) => ({ ...game, offset: -new Date(game.updated).getTimezoneOffset() });
  return withSoundSummaries((all) => ask({ op: "export_csv", summaries: all.map(offset) }));
}

/**
 * Nothing is stored until the whole file has been checked.
 * @param {File} file
 * @param {(progress: number) => void} onProgress
 * @returns {Promise<ImportReport>}
 */
export async function importFile(file, onProgress) {
  const most = catalog.maxImportMegabytes;
  if (file.size > most * 1_000_000) throw new Refusal("file_too_large", { most });
  const { games, leftOut, ...lists } = await ask({ op: "open_import" }, new Uint8Array(await file.arrayBuffer()));
  const rows = await database.entries("games");
  /** @type {Map<string, Stored>} */
  const taken = new Map();
  let alreadyHere = 0;
  for (let done = 0; done < games.length; done += BATCH) {
    const batch = games.slice(done, done + BATCH);
    const known = Object.fromEntries(batch.map(({ id }) => [id, (taken.get(id) ?? rows[id])?.record]));
    const outcome = await ask({ op: "merge_games", games: batch.map(({ text }) => text), known, done });
    for (const game of outcome.taken) taken.set(game.summary.id, game);
    alreadyHere += outcome.alreadyHere;
    leftOut.push(...outcome.leftOut);
    lists.dailies.push(...outcome.dailies);
    onProgress((done + batch.length) / games.length);
  }
  /** @type {Record<string, unknown>} */
  const ours = { settings, defaults };
  for (const store of /** @type {const} */ (["houseRules", "puzzles", "replies", "dailies", "setAside"])) {
    ours[store] = await database.entries(store);
  }
  const merged = await ask({ op: "merge_import", ...lists, ours });
  const others = Object.entries(merged.stores).flatMap(([store, values]) => database.changesTo(store, values));
  await database.write([...[...taken.values()].flatMap(changesFor), ...others]);
  const counts = { games: taken.size, ...merged.counts, settings: Number(adoptSettings(merged.settings)) };
  return { taken: counts, alreadyHere, leftOut: [...leftOut, ...merged.leftOut] };
}

/**
 * Renames a person in every game, all at once or not at all.
 * @param {string} key
 * @param {string} name
 * @returns {Promise<string>} the player's new key
 */
export async function renamePlayer(key, name) {
  const theirs = (await allSummaries()).filter(({ players }) => players.some((player) => player.key === key));
  const rows = await database.entries("games");
  const changes = [];
  for (let done = 0; done < theirs.length; done += BATCH) {
    const summaries = theirs.slice(done, done + BATCH);
    const { games } = await ask({
      op: "rename",
      key,
      name,
      summaries,
      records: summaries.map(({ id }) => rows[id]?.record),
    });
    changes.push(...games.flatMap(changesFor));
  }
  const renamed = await ask({ op: "rename", key, name, settings });
  await database.write(changes);
  adoptSettings(renamed.settings);
  return renamed.key;
}
