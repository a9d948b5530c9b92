// What a player has held or typed in the turn under way. It is stored at once, since a page may close at any moment.

import { readLocal, writeLocal } from "../platform/storage/local.js";

/** @typedef {{at?: string, held?: number[] | null,  typed?: string, firstRoll?: boolean}} KeptHand */

const GAMES_KEPT = 20;

/**
 * @param {string} id a game's
 * @returns {KeptHand} unchecked
 */
export function keptHand(id) {
  // Release 1.0.0 kept one for each tab, which is still there after its update.
  const older = readLocal("sessionStorage", "table");
  return readLocal("localStorage", "hands")[`game/${id}`] ?? (String(older.at).startsWith(`${id}/`) ? older : {});
}

/** @type {(id: string, hand: KeptHand) => void} */
export const keepHand = (id, hand) => {
  const others = Object.entries(readLocal("localStorage", "hands")).filter(([key]) => key !== `game/${id}`);
  writeLocal("localStorage", "hands", Object.fromEntries([...others, [`game/${id}`, hand]].slice(-GAMES_KEPT)));
};
