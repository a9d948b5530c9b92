// What a player has held or typed in the turn under way. It is stored at once, since a page may close at any moment.

import { Cache } from "../platform/cache.js";
import { readLocal, writeLocal } from "../platform/storage/local.js";

/** @typedef {{at?: string, held?: number[] | null, typed?: string, firstRoll?: boolean}} StoredSelection */

const GAMES_KEPT = 20;

/**
 * @param {string} id a game's
 * @returns {StoredSelection} unchecked
 */
export function storedSelection(id) {
  // Release 1.0.0 kept one for each tab, which is still there after its update.
  const older = readLocal("sessionStorage", "table");
  return readLocal("localStorage", "hands")[`game/${id}`] ?? (String(older.at).startsWith(`${id}/`) ? older : {});
}

/**
 * @param {string} id
 * @param {StoredSelection} selection
 */
export function storeSelection(id, selection) {
  const games = new Cache(GAMES_KEPT, Object.entries(readLocal("localStorage", "hands")));
  writeLocal("localStorage", "hands", Object.fromEntries(games.set(`game/${id}`, selection)));
}
