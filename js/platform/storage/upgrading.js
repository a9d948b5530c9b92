// Bringing the summaries and the set-up that an older release stored up to date.

import { catalog } from "../../release.js";
import { PAUSES, pause } from "../clock.js";
import { ask, engineReaches } from "../python/engine.js";
import * as database from "./database.js";
import { announceChange } from "./events.js";
import { summaryChanges } from "./games.js";
import { nullIfDamaged } from "./set-aside.js";
import { changeSettings, settings } from "./settings.js";
import { summaries } from "./summaries.js";
import { isStill } from "./transaction.js";

// Summaries in one request: few enough that other requests don't wait long.
const BATCH = 200;

const isOld = (/** @type {Summary} */ { version = 1 }) => version < catalog.summaryVersion;

/** The home screen never waits for Python, so what it shows of an older release's is upgraded in the background. */
export async function upgradeHomeScreenData() {
  await engineReaches("ready");
  await pause(PAUSES.headStart);
  const unfinished = await summaries("unfinished");
  if (unfinished.some(isOld)) await upToDate(unfinished).catch(nullIfDamaged);
  const { players } = settings.setup;
  if (!players.some(({ computer, twin }) => computer && twin === undefined)) return;
  const upgraded = await ask({ op: "upgrade_seats", players }).catch(nullIfDamaged);
  if (upgraded && isStill(players)(settings.setup.players))
    changeSettings({ setup: { ...settings.setup, players: upgraded } });
}

/**
 * The lists can draw an older release's summaries as they are, but whatever groups games by person can't.
 * @param {Summary[]} all
 * @returns {Promise<Summary[]>}
 */
export async function upToDate(all) {
  if (!all.some(isOld)) return all;
  const rows = await database.entries("games");
  const old = all.filter((summary) => isOld(summary) && typeof rows[summary.id]?.record === "string");
  const renewed = new Map();
  let isStored = false;
  for (let done = 0; done < old.length; done += BATCH) {
    const batch = old.slice(done, done + BATCH);
    const records = batch.map(({ id }) => rows[id].record);
    const upgraded = await ask({ op: "upgrade_summaries", summaries: batch, records });
    const changes = upgraded.flatMap((summary, index) => {
      renewed.set(summary.id, summary);
      return summaryChanges(summary).flatMap((each) => (each.value ? { ...each, onlyIf: isStill(batch[index]) } : []));
    });
    // Only storage can fail here, and what it doesn't take is upgraded again next time.
    isStored = (await database.commit(changes).catch(() => false)) || isStored;
  }
  // A list that is on screen was drawn from the old ones.
  if (isStored) announceChange();
  return all.map((summary) => renewed.get(summary.id) ?? summary);
}
