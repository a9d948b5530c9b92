import { today } from "../../platform/clock.js";
import { ask } from "../../platform/python/engine.js";
import * as database from "../../platform/storage/database.js";
import { seenResults } from "../../platform/storage/results.js";
import { summaries } from "../../platform/storage/summaries.js";
import { firstWeekday } from "../../ui/i18n.js";

/** @param {Pick<DailyRequest, "rules" | "orInPlay" | "date" | "monthsTurned">} wanted */
export async function loadDay(wanted) {
  const unfinished = (await summaries("unfinished")).map(({ id }) => id);
  const seen = await seenResults([today(), wanted.date]);
  const here = { today: today(), firstWeekday: firstWeekday(), unfinished };
  return { ...(await ask({ op: "daily", ...wanted, ...seen, ...here })), seen };
}

/**
 * Storage that fails has a warning of its own, and a score can be shown without its game.
 * @param {string} id
 */
export async function recordOf(id) {
  const record = (await database.get("games", id).catch(() => null))?.record;
  return typeof record === "string" ? record : null;
}
