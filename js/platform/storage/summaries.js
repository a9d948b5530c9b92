// The summaries of the stored games. One that is damaged or old is made again from the game's record.

import { catalog } from "../../release.js";
import { PAUSES, pause } from "../clock.js";
import { ask, engineReaches, Refusal } from "../python/engine.js";
import { isSpec } from "../rule-sets.js";
import * as database from "./database.js";
import { openGame, removal, summaryChanges, unchanged } from "./games.js";
import { nullIfDamaged } from "./set-aside.js";
import { changeSettings, settings } from "./settings.js";
import { isStill } from "./transaction.js";

// Summaries in one request: few enough that other requests don't wait long.
const BATCH = 200;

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

/** The game last played, if it has had a roll and isn't over. */
export async function gameInProgress() {
  const unfinished = await summaries("unfinished");
  return settings.currentGame ? unfinished.find(({ id }) => id === settings.currentGame) : unfinished[0];
}

/**
 * Runs `work` on every game's summary, oldest first. If the engine finds them damaged, they are all made again.
 * @template T
 * @param {(summaries: Summary[]) => Promise<T>} work
 */
export async function withSoundSummaries(work) {
  const read = async () =>
    [...(await soundIn("finished")), ...(await soundIn("unfinished"))].sort((a, b) => a.updated - b.updated);
  const all = await read();
  try {
    return await work(await upToDate(all));
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== "bad_summary") throw error;
    for (const { id } of all) await resummarise(id);
    return work(await read());
  }
}

/** The home screen never waits for Python, so what it shows of an older release's is upgraded in the background. */
export async function upgradeHomeScreenData() {
  await engineReaches("ready");
  await pause(PAUSES.headStart);
  await upToDate(await soundIn("unfinished")).catch(nullIfDamaged);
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
async function upToDate(all) {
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
    // Only storage can fail here, and what it doesn't take is upgraded again next time.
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

/** @param {Summary | undefined} summary */
export function accuracyOf(summary) {
  return isSummary(summary) && summary?.reviewed ? summary.players.map(({ accuracy }) => accuracy) : null;
}

/** @param {"finished" | "unfinished"} store */
async function soundIn(store) {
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
async function resummarise(id) {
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
