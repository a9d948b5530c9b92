import { today } from "../../platform/clock.js";
import { ask } from "../../platform/python/engine.js";
import * as database from "../../platform/storage/database.js";
import { summaries } from "../../platform/storage/summaries.js";

/** @param {Pick<DailyRequest, "rules" | "date" | "monthsTurned">} wanted */
export async function loadDay(wanted) {
  const unfinished = (await summaries("unfinished")).map(({ id }) => id);
  return ask({ op: "daily", ...wanted, today: today(), noted: await database.entries("dailies"), unfinished });
}
