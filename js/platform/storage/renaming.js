// Giving a person another name, in every game and in the settings.

import { ask } from "../python/engine.js";
import { changesFor, unchanged } from "./games.js";
import { BATCH, rewrite } from "./rewrite.js";
import { adoptSettings, settings } from "./settings.js";
import { allSummaries, isSummary, upToDate } from "./summaries.js";

const seats = (/** @type {string} */ key) => (/** @type {Summary} */ game) =>
  game.players.some((player) => player.key === key);

/**
 * What a new name would mean.
 * @param {string} key
 * @param {string} name
 * @returns {Promise<{joins?: string, haveMet: boolean}>} `joins` is someone else's name, if it is that one
 */
export async function planRename(key, name) {
  const next = (await ask({ op: "rename", key, name })).key;
  const all = next === key ? [] : await upToDate(await allSummaries());
  const theirs = all.some(seats(key)) ? all.filter(seats(next)) : [];
  return { joins: theirs[0]?.players.find((player) => player.key === next)?.name, haveMet: theirs.some(seats(key)) };
}

/**
 * In every game, all at once or not at all.
 * @param {string} key
 * @param {string} name
 * @param {boolean} soloOnly leaves out the games that had other people in them
 * @returns {Promise<string>} the player's new key
 */
export async function renamePlayer(key, name, soloOnly = false) {
  const isMeant = (/** @type {Summary} */ game) =>
    seats(key)(game) && !(soloOnly && game.players.filter(({ computer }) => !computer).length > 1);
  /** @type {Map<string, Stored>} By the record that each was made from. */
  const renamed = new Map();
  await rewrite(["games", "finished", "unfinished"], async ({ games: rows, finished, unfinished }) => {
    const all = await upToDate([...Object.values(finished), ...Object.values(unfinished)].filter(isSummary));
    const theirs = all.filter(isMeant).filter(({ id }) => typeof rows[id]?.record === "string");
    const todo = theirs.filter(({ id }) => !renamed.has(rows[id].record));
    for (let done = 0; done < todo.length; done += BATCH) {
      const summaries = todo.slice(done, done + BATCH);
      const records = summaries.map(({ id }) => rows[id].record);
      const { games } = await ask({ op: "rename", key, name, summaries, records, now: Date.now() });
      for (const [index, game] of games.entries()) renamed.set(records[index], game);
    }
    const after = (/** @type {Summary} */ { id }) => /** @type {Stored} */ (renamed.get(rows[id].record));
    return {
      changes: theirs.flatMap((game) => changesFor({ ...after(game), trail: rows[game.id].trail })),
      guards: theirs.map(({ id }) => unchanged(id, rows[id].record)),
    };
  });
  return renameInSettings(key, name, soloOnly);
}

/**
 * After an import has renamed people in some games: whoever has no other games here is renamed in the settings too.
 * @param {Rename[]} renames
 */
export async function followRenames(renames) {
  const all = renames.length ? await upToDate(await allSummaries()) : [];
  const each = [...new Map(renames.map((rename) => [rename.key, rename])).values()];
  const found = each.map((rename) => ({ ...rename, elsewhere: all.some(seats(rename.key)) }));
  for (const { key, to, elsewhere } of found) if (!elsewhere) await renameInSettings(key, to);
  return found;
}

/** @type {(key: string, name: string, soloOnly?: boolean) => Promise<string>} */
const renameInSettings = async (key, name, soloOnly) => {
  const renamed = await ask({ op: "rename", key, name, settings, soloOnly });
  adoptSettings(renamed.settings);
  return renamed.key;
};
