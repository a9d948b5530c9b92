// Games: each one's record, and a summary beside it for the lists.

import { version } from "../../release.js";
import { ask, Refusal } from "../python/engine.js";
import * as database from "./database.js";
import { announceChange } from "./events.js";
import { setAside, settingAside } from "./set-aside.js";
import { isStill } from "./transaction.js";

/**
 * @param {Stored & Partial<Saved>} game
 * @returns {RowChange[]}
 */
export function changesFor({ record, summary, view, trail }) {
  // The view lets a resumed game be drawn before Python has started.
  const preview = view && summary.state !== "over" && { view, release: version };
  const row = { record, ...preview, ...(summary.realDice && trail ? { trail } : {}) };
  return [{ store: "games", key: summary.id, value: row }, ...summaryChanges(summary)];
}

/**
 * @param {Summary} summary
 * @returns {RowChange[]}
 */
export function summaryChanges(summary) {
  const over = summary.state === "over";
  return [
    { store: "finished", key: summary.id, value: over ? summary : undefined },
    { store: "unfinished", key: summary.id, value: over ? undefined : summary },
  ];
}

/**
 * @param {string} key a game's id
 * @param {unknown} record as it was read; undefined if there was none
 * @returns {RowGuard}
 */
export function unchanged(key, record) {
  return { store: "games", key, holds: (stored) => isStill(record)(stored?.record) };
}

/**
 * @param {Saved} game
 * @param {{record: string, empty: boolean}} previous the save that this follows. If it had no move, it may be gone.
 * @param {RowChange[]} alongWith
 * @returns {Promise<boolean>} false if another tab has changed or deleted the game, and nothing was saved
 */
export async function saveGame(game, previous, alongWith = []) {
  const { record, summary } = game;
  const holds = (/** @type {GameRow | undefined} */ stored) =>
    stored === undefined
      ? previous.empty
      : typeof stored?.record !== "string" || [previous.record, record].includes(stored.record);
  const guard = { store: /** @type {const} */ ("games"), key: summary.id, holds };
  const rescue = settingAside(`copy/${summary.id}`, { record });
  const saved = await database.write([...changesFor(game), ...alongWith], [guard], rescue);
  if (saved) announceChange(summary.id);
  return saved;
}

/**
 * @param {string} id
 * @returns {Promise<GameRow>}
 */
export async function storedRow(id) {
  const row = await database.get("games", id);
  if (row === undefined) throw new Refusal("no_such_game");
  if (typeof row?.record === "string") return row;
  throw await damaged(id, row);
}

/**
 * Has the engine replay a stored game. One that is damaged is set aside.
 * @param {string} id
 * @param {GameRow} [row]
 * @returns {Promise<Saved>}
 */
export async function openGame(id, row) {
  const stored = row ?? (await storedRow(id));
  const { record, trail } = stored;
  const game = await ask({ op: "open", record, trail }).catch(async (error) => {
    if (!(await ask({ op: "is_damaged", record }))) throw error;
  });
  if (game?.summary.id === id) return game;
  throw await damaged(id, stored);
}

/**
 * @param {string} id
 * @param {GameRow} row
 */
async function damaged(id, row) {
  await setAside(`game/${id}`, row, removal(id), [unchanged(id, row?.record)]);
  return new Refusal("damaged_game");
}

/**
 * Deletes the games that never had a roll, when another begins. One that was all undone stays, to hold that undo.
 * @param {string} except
 */
export async function dropUnstarted(except) {
  for (const [key, summary] of Object.entries(await database.entries("unfinished"))) {
    const holds = (/** @type {Summary | undefined} */ stored) => stored?.state === "new" && !stored.hasEdits;
    if (key !== except && holds(summary)) await database.write(removal(key), [{ store: "unfinished", key, holds }]);
  }
}

/**
 * @param {string} key
 * @returns {RowChange[]}
 */
export function removal(key) {
  return /** @type {const} */ (["games", "finished", "unfinished"]).map((store) => ({ store, key }));
}
