// The summaries of the stored games. One that is damaged is made again from the game's record.

import { isSpec } from "../rule-sets.js";
import * as database from "./database.js";
import { openGame, removal, summaryChanges, unchanged } from "./games.js";
import { nullIfDamaged } from "./set-aside.js";
import { settings } from "./settings.js";

/**
 * Newest first, and without the games that have had no move.
 * @param {"finished" | "unfinished"} store
 */
export async function summaries(store) {
  return (await soundIn(store)).filter(({ state }) => state !== "new").sort((a, b) => b.updated - a.updated);
}

export async function allSummaries() {
  return [...(await summaries("unfinished")), ...(await summaries("finished"))];
}

export async function hasGames() {
  return Boolean((await database.count("finished")) || (await summaries("unfinished")).length);
}

/** The game last played, if it has had a roll and isn't over. */
export async function gameInProgress() {
  const unfinished = await summaries("unfinished");
  return settings.currentGame ? unfinished.find(({ id }) => id === settings.currentGame) : unfinished[0];
}

/**
 * Unless the game has been changed or deleted meanwhile.
 * @param {Stored} game
 */
export function saveSummary({ record, summary }) {
  return database.write(summaryChanges(summary), [unchanged(summary.id, record)]);
}

/** @param {"finished" | "unfinished"} store */
export async function soundIn(store) {
  const sound = [];
  for (const [id, stored] of Object.entries(await database.entries(store))) {
    const summary = isSummary(stored) ? stored : await resummarise(id);
    if (summary) sound.push(summary);
  }
  return sound;
}

/**
 * A summary that has no game is deleted, and a damaged game is set aside.
 * @param {string} id
 */
export async function resummarise(id) {
  const row = await database.get("games", id);
  if (row === undefined) await database.write(removal(id), [unchanged(id, undefined)]);
  const game = row !== undefined && (await openGame(id).catch(nullIfDamaged));
  if (game) await saveSummary({ record: row.record, summary: game.summary });
  return game ? game.summary : null;
}

/** @param {any} value */
function isPlayer(value) {
  const isScored = Number.isInteger(value?.total) && Number.isInteger(value.place) && Array.isArray(value.boxes);
  return isScored && typeof value.name === "string" && typeof value.key === "string";
}

/** @param {any} value */
function isSummary(value) {
  const hasPlayers = Array.isArray(value?.players) && value.players.length > 0 && value.players.every(isPlayer);
  return hasPlayers && Number.isInteger(value.updated) && isSpec(value.rules) && typeof value.id === "string";
}
