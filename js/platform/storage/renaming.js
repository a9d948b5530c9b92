// Giving a person another name, in every game and in the settings.

import { ask } from "../python/engine.js";
import { withHistory } from "./history.js";
import { inBatches, rewrite } from "./rewrite.js";
import { adoptSettings, settings } from "./settings.js";

/** @param {NewName} newName */
export function planRename(newName) {
  return withHistory((history, rows) => ask({ op: "plan_rename", ...newName, history }, rows));
}

/**
 * In every game, all at once or not at all.
 * @param {NewName} newName
 * @returns {Promise<string>} the person's new key
 */
export async function renamePlayer(newName) {
  const { key, batches } = await planRename(newName);
  const rename = inBatches(batches, (known) => ask({ op: "rename", ...newName, known, now: Date.now() }));
  await rewrite(async (stores) => {
    const games = (await rename(stores)).map((game) => ({ ...game, trail: stores.games[game.summary.id]?.trail }));
    return { games, rows: {} };
  });
  await renameInSettings(newName);
  return key;
}

/** @param {NewName} newName */
export async function renameInSettings(newName) {
  adoptSettings(await ask({ op: "rename_in_settings", ...newName, settings }));
}
