// The evenings that the stored games make.

import { ask } from "../python/engine.js";
import { directory } from "./directory.js";
import { storedRow } from "./games.js";
import { withSummaries } from "./history.js";
import { changeThings } from "./things.js";

/** Python gets so many more games on either side of those in question, and not the thousands that there may be. */
const MARGIN = 60;

/**
 * @param {string[]} ids of games that are near each other in the history
 * @param {Summary[]} [justRead] all the stored games
 * @returns {Promise<Evening[]>} those that any of the games is part of
 */
export function eveningsOf(ids, justRead) {
  const wanted = new Set(ids);
  return withSummaries(async (all) => {
    const contests = all.filter(({ state, players }) => state === "over" && players.length > 1);
    const places = contests.flatMap(({ id }, place) => (wanted.has(id) ? place : []));
    if (!places.length) return [];
    const near = contests.slice(Math.max(0, places[0] - MARGIN), places[places.length - 1] + MARGIN);
    const games = [...near, ...all.filter(({ state, evening }) => state === "open" && evening).slice(-MARGIN)];
    const evenings = await ask({ op: "evenings", games, people: directory(), now: Date.now() });
    return evenings.filter((evening) => evening.games.some((id) => wanted.has(id)));
  }, justRead);
}

/** @type {(ids: string[]) => Promise<string[]>} Of those games that this device has. */
export async function storedRecords(ids) {
  const rows = await Promise.allSettled(ids.map(storedRow));
  return rows.flatMap((row) => (row.status === "fulfilled" ? row.value.record : []));
}

/** @type {(id: string, mark: MarkEveningRequest["mark"]) => Promise<void>} On the game with that id. */
export async function markEvening(id, mark) {
  const { record } = await storedRow(id);
  await changeThings([await ask({ op: "mark_evening", record, mark })]);
}
