// How a day's daily game stands on this device.

import { ask } from "../../platform/python/engine.js";
import * as database from "../../platform/storage/database.js";
import { summaries } from "../../platform/storage/summaries.js";

/** @typedef {Day & {today: string}} ShownDay */

/**
 * @param {string} rules a preset's id
 * @param {string} today
 * @param {string | null} date another day, which is given if it has been played
 * @returns {Promise<ShownDay>}
 */
export async function loadDay(rules, today, date = null) {
  const noted = await database.entries("dailies");
  const unfinished = (await summaries("unfinished")).map(({ id }) => id);
  return { ...(await ask({ op: "daily", rules, date, today, noted, unfinished })), today };
}
