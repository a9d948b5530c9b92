// Games: each one's record, and a summary beside it for the lists.

import { version } from "../release.js";
import { ask, Refusal } from "../runtime/engine.js";
import { isSpec } from "../runtime/rulesets.js";
import * as database from "./database.js";
import { STORAGE_NAME } from "./names.js";
import { setAside } from "./set-aside.js";
import { settings } from "./settings.js";

/** @import { GameView, Saved, Stored, Summary } from "../runtime/protocol" */
/** @import { Change } from "./database.js" */

/** @typedef {{record: string, view?: GameView, release?: string}} Row */

/** Tells other tabs the id of a game that has changed. */
export const otherTabs = new BroadcastChannel(STORAGE_NAME);

/**
 * @param {Stored & {view?: GameView}} game
 * @returns {Change[]}
 */
export function changesFor({ record, summary, view }) {
  const over = summary.state === "over";
  const key = summary.id;
  return [
    // The view lets a resumed game be drawn before Python has started.
    { store: "games", key, value: over || !view ? { record } : { record, view, release: version } },
    { store: "finished", key, value: over ? summary : undefined },
    { store: "unfinished", key, value: over ? undefined : summary },
  ];
}

/**
 * @param {Saved} game
 * @param {string} previous the record that this one follows from
 * @returns {Promise<boolean>} false if another tab has moved first, and nothing was saved
 */
export async function saveGame(game, previous) {
  const { id, daily } = game.summary;
  const holds = (/** @type {Row | undefined} */ stored) =>
    typeof stored?.record !== "string" || stored.record === previous;
  const noted = daily && (await database.entries("dailies"));
  const notes = noted ? await ask({ op: "note_attempt", record: game.record, noted }) : {};
  const changes = [...changesFor(game), ...database.changesTo("dailies", notes)];
  const saved = await database.write(changes, { store: "games", key: id, holds });
  if (saved) otherTabs.postMessage(id);
  return saved;
}

/**
 * @param {string} id
 * @returns {Promise<Row>}
 */
export async function storedRow(id) {
  const row = await database.get("games", id);
  if (row === undefined) throw new Refusal("no_such_game");
  if (typeof row?.record === "string") return row;
  await setAside(`game/${id}`, row, removal(id));
  throw new Refusal("damaged_game");
}

/**
 * Has the engine replay a stored game. One that fails is set aside.
 * @param {string} id
 * @param {Row} [row]
 * @returns {Promise<Saved>}
 */
export async function openGame(id, row) {
  const stored = row ?? (await storedRow(id));
  try {
    const game = await ask({ op: "open", record: stored.record });
    if (game.summary.id === id) return game;
  } catch (error) {
    // Neither of these is the save's fault.
    if (!(error instanceof Refusal) || ["newer_version", "engine_crashed"].includes(error.code)) throw error;
  }
  await setAside(`game/${id}`, stored, removal(id));
  throw new Refusal("damaged_game");
}

/**
 * Newest first. A summary is only a convenience, so a damaged one is made again from its record.
 * @param {"finished" | "unfinished"} store
 * @returns {Promise<Summary[]>}
 */
export async function summaries(store) {
  const stored = await database.values(store);
  const sound = stored.every(isSummary) ? stored : await mendedSummaries(store);
  const state = store === "finished" ? "over" : "open";
  return sound.filter((summary) => summary?.state === state).sort((a, b) => b.updated - a.updated);
}

export async function allSummaries() {
  return [...(await summaries("unfinished")), ...(await summaries("finished"))];
}

/**
 * Runs `work` on the finished games; if the engine finds their summaries damaged, on new ones.
 * @template T
 * @param {(summaries: Summary[]) => Promise<T>} work
 */
export async function withSoundSummaries(work) {
  const all = await summaries("finished");
  try {
    return await work(all);
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== "bad_summary") throw error;
    for (const { id } of all) await resummarise(id);
    return work(await summaries("finished"));
  }
}

/** @param {"finished" | "unfinished"} store */
async function mendedSummaries(store) {
  const found = [];
  for (const [id, stored] of Object.entries(await database.entries(store)))
    found.push(isSummary(stored) ? stored : await resummarise(id));
  return found;
}

/** @param {string} id */
async function resummarise(id) {
  try {
    const game = await openGame(id);
    await database.write(changesFor(game));
    return game.summary;
  } catch (error) {
    if (error instanceof Refusal && error.code === "no_such_game") await deleteGame(id);
    return null;
  }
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

/**
 * Adds what a review found, unless the game has been corrected or deleted meanwhile.
 * @param {Stored} game
 */
export function saveSummary({ record, summary }) {
  const holds = (/** @type {Row | undefined} */ stored) => stored?.record === record;
  return database.write([{ store: "finished", key: summary.id, value: summary }], {
    store: "games",
    key: summary.id,
    holds,
  });
}

/** The game last played, if it has had a roll and isn't over. */
export async function gameInProgress() {
  const unfinished = await summaries("unfinished");
  return settings.currentGame ? unfinished.find(({ id }) => id === settings.currentGame) : unfinished[0];
}

/**
 * Games that never had a roll hold nothing, and go when another begins.
 * @param {string} except
 */
export async function dropUnstarted(except) {
  for (const [key, summary] of Object.entries(await database.entries("unfinished"))) {
    const holds = (/** @type {Summary | undefined} */ stored) => stored?.state === "new";
    if (key !== except && holds(summary)) await database.write(removal(key), { store: "unfinished", key, holds });
  }
}

/** @param {string} id */
export function deleteGame(id) {
  return database.write(removal(id));
}

/**
 * @param {string} key
 * @returns {Change[]}
 */
function removal(key) {
  return /** @type {const} */ (["games", "finished", "unfinished"]).map((store) => ({ store, key }));
}
