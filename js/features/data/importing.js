// Importing a file, and bringing back a copy that an import set aside. Python decides; this batches and stores.

import { ask, Refusal } from "../../platform/python/engine.js";
import { accuracyOf, LISTS } from "../../platform/storage/exporting.js";
import { changesFor, unchanged } from "../../platform/storage/games.js";
import { withoutPast } from "../../platform/storage/house-rules.js";
import { followRenames } from "../../platform/storage/renaming.js";
import { BATCH, rewrite } from "../../platform/storage/rewrite.js";
import { adoptSettings, defaults, settings } from "../../platform/storage/settings.js";
import { replaceRulesInSetups } from "../../platform/storage/setups.js";
import { changesTo, isStill } from "../../platform/storage/transaction.js";
import { catalog } from "../../release.js";

/**
 * @typedef {object} ImportReport
 * @property {MergedGame[]} games in the file's order
 * @property {Record<string, number>} taken of everything else
 * @property {LeftOut[]} leftOut
 * @property {(Rename & {elsewhere: boolean})[]} renames `elsewhere` if other games here still have the old name
 */

/**
 * All of a file is stored, or none of it.
 * @param {Blob} file
 * @param {(progress: number) => void} onProgress
 * @returns {Promise<ImportReport>}
 */
export async function importFile(file, onProgress) {
  const most = catalog.maxImportMegabytes;
  if (file.size > most * 1_000_000) throw new Refusal("file_too_large", { most });
  const { games, leftOut, ...lists } = await ask(
    { op: "open_import" },
    { attachment: new Uint8Array(await file.arrayBuffer()) },
  );
  /** @type {MergedGame[]} */
  const outcomes = [];
  /** @type {Map<string, unknown>} Our record of each id, as it was when that game was merged. */
  const basis = new Map();

  const { merged } = await rewrite(["games", "finished", ...LISTS], async (stores) => {
    const isDone = (/** @type {string} */ id) => basis.has(id) && isStill(basis.get(id))(stores.games[id]?.record);
    const todo = games.map((game, index) => ({ ...game, index })).filter(({ id }) => !isDone(id));
    for (const { id } of todo) basis.set(id, stores.games[id]?.record);
    await mergeGames(todo, stores, outcomes, onProgress);
    const taken = new Map(outcomes.flatMap(({ game }) => (game ? [[game.summary.id, game]] : [])));
    const attempts = outcomes.flatMap(({ note }) => note ?? []);
    const merged = await ask({ op: "merge_import", ...lists, attempts, ours: oursFrom(stores) });
    const others = LISTS.flatMap((name) => changesTo(name, merged.stores[name]));
    const aside = outcomes.flatMap((outcome) => changesTo("setAside", outcome.aside ?? {}));
    const isAsRead = (/** @type {typeof others[0]} */ { store, key }) =>
      isStill(stores[/** @type {typeof LISTS[number]} */ (store)][key]);
    return {
      merged,
      changes: [...[...taken.values()].flatMap(changesFor), ...others, ...aside],
      guards: [
        ...[...taken.keys()].map((id) => unchanged(id, basis.get(id))),
        ...others.map((change) => ({ ...change, holds: isAsRead(change) })),
      ],
    };
  });

  const adopted = Number(adoptSettings(merged.settings));
  const rules = /** @type {Record<string, RulesSpec & {was?: string[]} | null>} */ (merged.stores.houseRules);
  for (const [name, taken] of Object.entries(rules)) {
    const spec = taken ?? Object.values(rules).find((other) => other?.was?.includes(name));
    if (spec) replaceRulesInSetups(name, withoutPast(spec));
  }
  return {
    games: outcomes,
    taken: { ...merged.counts, settings: adopted },
    leftOut: [...leftOut, ...merged.leftOut],
    renames: await followRenames(outcomes.flatMap(({ renames }) => renames ?? [])),
  };
}

/**
 * @param {(Imported & {index: number})[]} games
 * @param {Record<"games" | "finished", Record<string, any>>} stores
 * @param {MergedGame[]} outcomes filled in at each game's index
 * @param {(progress: number) => void} onProgress
 */
async function mergeGames(games, stores, outcomes, onProgress) {
  /** @type {Map<string, Omit<Imported, "id">>} A file may have one game twice. */
  const taken = new Map();
  const ours = (/** @type {string} */ id) => {
    const row = stores.games[id];
    if (row === undefined) return null;
    const text = typeof row?.record === "string" ? row.record : JSON.stringify(row);
    return { text, accuracy: accuracyOf(stores.finished[id]) };
  };
  for (let done = 0; done < games.length; done += BATCH) {
    const batch = games.slice(done, done + BATCH);
    const known = Object.fromEntries(batch.map(({ id }) => [id, taken.get(id) ?? ours(id)]));
    for (const [at, outcome] of (await ask({ op: "merge_games", games: batch, known })).entries()) {
      outcomes[batch[at].index] = outcome;
      const { game } = outcome;
      if (game) taken.set(batch[at].id, { text: game.record, accuracy: accuracyOf(game.summary) });
    }
    onProgress((done + batch.length) / games.length);
  }
}

/** @param {Record<typeof LISTS[number], Record<string, any>>} stores */
function oursFrom({ houseRules, puzzles, replies, dailies, setAside }) {
  // What is set aside may have any shape, and only its keys matter.
  const keys = Object.fromEntries(Object.keys(setAside).map((key) => [key, true]));
  return { houseRules, puzzles, replies, dailies, setAside: keys, settings, defaults };
}

/**
 * The game as it is now is set aside in its turn.
 * @param {string} key of the copy
 * @param {{id: string, record: string}} copy
 */
export function bringBack(key, { id, record }) {
  return rewrite(["games", "dailies"], async ({ games, dailies: noted }) => {
    const ours = games[id]?.record;
    const { game, aside, notes } = await ask({ op: "bring_back", record, ours, noted, now: Date.now() });
    const noting = changesTo("dailies", notes).map((note) => ({ ...note, onlyIf: isStill(noted[note.key]) }));
    const changes = [...changesTo("setAside", { [key]: null, ...aside }), ...changesFor(game), ...noting];
    return { changes, guards: [unchanged(id, ours)] };
  });
}
