import { today } from "../../platform/clock.js";
import { ask } from "../../platform/python/engine.js";
import { directory, playerKey } from "../../platform/storage/directory.js";
import { summaries } from "../../platform/storage/summaries.js";
import { upgradedRows } from "../../platform/storage/upgrading.js";

/** @param {Pick<DailyRequest, "rules" | "date" | "monthsTurned">} wanted */
export async function loadDay(wanted) {
  const unfinished = (await summaries("unfinished")).map(({ id }) => id);
  const noted = await upgradedRows("dailies");
  return ask({ op: "daily", ...wanted, today: today(), noted, people: directory(), person: playerKey(), unfinished });
}
