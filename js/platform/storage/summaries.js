// The summaries of the stored games. They are only a convenience, so one that is damaged or old is made again.

import { catalog } from "../../release.js";
import { ask, Refusal } from "../python/engine.js";
import { isSpec } from "../rule-sets.js";
import * as database from "./database.js";
import { openGame, removal, storedRow, summaryChanges, unchanged } from "./games.js";
import { settings } from "./settings.js";
import { isStill } from "./transaction.js";

// Summaries in one request: few enough that other requests don't wait long.
const BATCH = 200;

/**
 * Newest first.
 * @param {"finished" | "unfinished"} store
 * @returns {Promise<Summary[]>}
 */
export async function summaries(store) {
  const stored = await database.values(store);
  const sound = stored.every(isSummary) ? stored : await mended(store);
  const state = store === "finished" ? "over" : "open";
  return sound.filter((summary) => summary.state === state).sort((a, b) => b.updated - a.updated);
}

export async function allSummaries() {
  return [...(await summaries("unfinished")), ...(await summaries("finished"))];
}

/** The game last played, if it has had a roll and isn't over. */
export async function gameInProgress() {
  const unfinished = await summaries("unfinished");
  return settings.currentGame ? unfinished.find(({ id }) => id === settings.currentGame) : unfinished[0];
}

/**
 * Runs `work` on the finished games; if the engine finds their summaries damaged, on new ones.
 * @template T
 * @param {(summaries: Summary[]) => Promise<T>} work
 */
export async function withSoundSummaries(work) {
  const all = await summaries("finished");
  try {
    return await work(await upToDate(all));
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== "bad_summary") throw error;
    for (const { id } of all) await resummarise(id);
    return work(await summaries("finished"));
  }
}

/**
 * The lists can draw an older release's summaries as they are, but whatever groups games by person can't.
 * @param {Summary[]} all
 * @returns {Promise<Summary[]>}
 */
export async function upToDate(all) {
  const isOld = (/** @type {Summary} */ summary) => (summary.version ?? 1) < catalog.summaryVersion;
  if (!all.some(isOld)) return all;
  const rows = await database.entries("games");
  const old = all.filter((summary) => isOld(summary) && typeof rows[summary.id]?.record === "string");
  const renewed = new Map();
  for (let done = 0; done < old.length; done += BATCH) {
    const batch = old.slice(done, done + BATCH);
    const records = batch.map(({ id }) => rows[id].record);
    const upgraded = await ask({ op: "upgrade_summaries", summaries: batch, records });
    const changes = upgraded.flatMap((summary, index) => {
      renewed.set(summary.id, summary);
      return summaryChanges(summary).flatMap((each) => (each.value ? { ...each, onlyIf: isStill(batch[index]) } : []));
    });
    // If they can't be stored, they are upgraded again next time.
    await database.commit(changes).catch(() => {});
  }
  return all.map((summary) => renewed.get(summary.id) ?? summary);
}

/**
 * Unless the game has been changed or deleted meanwhile.
 * @param {Stored} game
 */
export function saveSummary({ record, summary }) {
  return database.write(summaryChanges(summary), [unchanged(summary.id, record)]);
}

/** @param {"finished" | "unfinished"} store */
async function mended(store) {
  const found = [];
  for (const [id, stored] of Object.entries(await database.entries(store)))
    found.push(isSummary(stored) ? stored : await resummarise(id));
  return found.filter((summary) => summary !== null);
}

/** @param {string} id */
async function resummarise(id) {
  try {
    const row = await storedRow(id);
    const { summary } = await openGame(id, row);
    await saveSummary({ record: row.record, summary });
    return summary;
  } catch (error) {
    const isOrphan = error instanceof Refusal && error.code === "no_such_game";
    if (isOrphan) await database.write(removal(id), [unchanged(id, undefined)]);
    return null;
  }
}

/** @param {any} value */
function isPlayer(value) {
  const isScored = Number.isInteger(value?.total) && Number.isInteger(value.place) && Array.isArray(value.boxes);
  return isScored && typeof value.name === "string" && typeof value.key === "string";
}

/** @param {any} value */
export function isSummary(value) {
  const hasPlayers = Array.isArray(value?.players) && value.players.length > 0 && value.players.every(isPlayer);
  return hasPlayers && Number.isInteger(value.updated) && isSpec(value.rules) && typeof value.id === "string";
}
