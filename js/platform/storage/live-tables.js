// Live tables, each with this device's keys for it. They are never exported.

import { publicHalf } from "../mqtt/cipher.js";
import * as database from "./database.js";
import { announceChange, onGamesChanged } from "./events.js";
import { changesFor } from "./games.js";
import { mergeThings } from "./things.js";

const store = /** @type {const} */ ("liveTables");
const KEPT_IDLE_MS = 90 * 86_400_000;

let isSaving = false;

/**
 * @param {any} row
 * @returns {row is LiveRow}
 */
const isRow = (row) => typeof row?.table === "string" && Array.isArray(row.keys) && Array.isArray(row.summary?.names);
/** @param {LiveRow} row */
const isMine = ({ summary, unsent, forgotten }) =>
  !forgotten && ((summary.listedUntil ?? 0) > Date.now() || (summary.phase !== "over" && (unsent || summary.mine)));
/** @type {(row: LiveRow) => boolean} Whether it waits for this device's player. */
export const isDue = (row) => isMine(row) && Boolean(row.summary.myTurn || row.summary.calls || row.unsent);

/**
 * @param {string} id
 * @returns {Promise<LiveRow | undefined>}
 */
export async function storedTable(id) {
  const row = await database.get(store, id);
  return isRow(row) ? row : undefined;
}

/** @type {(opened: Opened, key: string) => LiveRow} */
export const newRow = ({ id, code, secret, table, summary }, key) => ({
  id,
  code,
  secret,
  table,
  summary,
  key: publicHalf(key),
  keys: [key],
  unsent: false,
  updated: Date.now(),
});

/**
 * Gives the device's own row, if it has been at that table before.
 * @param {Opened} opened
 * @param {string} key a new private one
 */
export async function keepTable(opened, key) {
  const row = newRow(opened, key);
  await dropIdle(row.id);
  await database.write([{ store, key: row.id, value: row, onlyIf: (stored) => !isRow(stored) }]);
  return (await storedTable(row.id)) ?? row;
}

/**
 * @param {LiveRow} row
 * @param {LiveRow} before
 * @param {FinishedLive[]} finished games for the history
 * @returns {Promise<boolean>} false if another tab has changed the table, and nothing was saved
 */
export async function saveTable(row, before, finished) {
  const key = row.id;
  const holds = (/** @type {unknown} */ stored) => !isRow(stored) || stored.table === before.table;
  const changes = [{ store, key, value: row }, ...finished.flatMap((game) => changesFor(game))];
  if (!(await database.write(changes, [{ store, key, holds }]))) return false;
  isSaving = true;
  announceChange(key);
  isSaving = false;
  for (const { met } of finished) await mergeThings(met, { inPlay: true });
  return true;
}

/**
 * For a seat that comes from another device, or leaves for one.
 * @param {LiveRow} row
 * @param {LiveRow | undefined} before
 * @param {RowChange} along made in the same transaction
 * @returns {Promise<boolean>} false if another tab has changed the table, and nothing was saved
 */
export async function replaceTable(row, before, along) {
  const key = row.id;
  const holds = (/** @type {unknown} */ stored) => (isRow(stored) ? stored.table : undefined) === before?.table;
  if (!(await database.commit([{ store, key, value: row }, along], [{ store, key, holds }]))) return false;
  announceChange(key);
  return true;
}

/** @type {(id: string, listener: () => void) => () => void} Not told of this tab's own saves. */
export const onTableChanged = (id, listener) =>
  onGamesChanged((changed) => !isSaving && (changed === null || changed === id) && listener());

/**
 * Those that still need something of this device, or it of them. Those that wait for it come first.
 * @returns {Promise<LiveRow[]>}
 */
export async function myTables() {
  const rows = (await database.values(store)).filter(isRow).filter(isMine);
  return rows.sort((a, b) => Number(isDue(b)) - Number(isDue(a)) || lastNews(b) - lastNews(a));
}

/** Those that aren't listed, but may yet be asked for a rematch, or have a farewell to deliver. */
export async function unlistedTables() {
  const matters = (/** @type {LiveRow} */ { summary, forgotten, unsent }) =>
    forgotten ? unsent : (summary.askedAboutUntil ?? 0) > Date.now();
  return (await database.values(store)).filter(isRow).filter((row) => !isMine(row) && matters(row));
}

/** @param {LiveRow} row */
export const lastNews = ({ summary, updated }) => summary.since ?? updated;

/** @param {string} game its id */
export async function tableOf(game) {
  return (await database.values(store)).filter(isRow).find((row) => row.games?.includes(game));
}

/** @param {string} id */
export async function forgetTable(id) {
  await database.commit([{ store, key: id }]);
}

/** @param {string} except */
async function dropIdle(except) {
  const isIdle = (/** @type {unknown} */ row) =>
    isRow(row) && !isMine(row) && ((Boolean(row.forgotten) && !row.unsent) || Date.now() - row.updated > KEPT_IDLE_MS);
  const idle = (await database.values(store)).filter(isRow).filter((row) => isIdle(row) && row.id !== except);
  if (idle.length) await database.write(idle.map(({ id }) => ({ store, key: id, onlyIf: isIdle })));
}
