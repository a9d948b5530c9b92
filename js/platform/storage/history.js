// Hands Python the summaries of all the games, packed as history/ledger.py reads them.

import { catalog } from "../../release.js";
import { pause } from "../clock.js";
import { Refusal } from "../python/engine.js";
import { directory } from "./directory.js";
import { resummarise, soundIn } from "./summaries.js";
import { upgradedRows, upToDate } from "./upgrading.js";

export const LONG_HISTORY = 500;
const MISSING = -1;
/** The game's number, the player's among the players, and their accuracy. */
const LEADING_COLUMNS = 3;

/**
 * If Python finds the summaries damaged, they are all made again, and `work` runs once more.
 * @template T
 * @param {(games: Summary[]) => Promise<T>} work is given the oldest first
 * @param {Summary[]} [justRead] all of them, which spares reading thousands again
 * @returns {Promise<T>}
 */
export async function withSummaries(work, justRead = undefined, mayMend = true) {
  const stored = justRead ?? [...(await soundIn("finished")), ...(await soundIn("unfinished"))];
  try {
    return await work(await upToDate(stored.sort((a, b) => a.updated - b.updated)));
  } catch (error) {
    if (!(mayMend && error instanceof Refusal && error.code === "bad_summary")) throw error;
    for (const { id } of stored) await resummarise(id);
    return withSummaries(work, undefined, false);
  }
}

/**
 * @template T
 * @param {(history: StoredHistory, rows: {attachment: Uint8Array}, games: Summary[]) => Promise<T>} work
 *   Python's numbers of games are indexes into `games`.
 */
export async function withHistory(work) {
  const noted = await upgradedRows("dailies");
  return withSummaries(async (games) => {
    // So that reading and packing thousands of games are not one long task.
    await pause(games.length > LONG_HISTORY ? 1 : 0);
    const { attachment, players, mostBoxes } = packSeats(games);
    return work({ ...gameColumns(games), players, mostBoxes, noted, people: directory() }, { attachment }, games);
  });
}

/** @param {Summary[]} games */
function gameColumns(games) {
  /** @type {<Field extends keyof Summary>(field: Field) => Summary[Field][]} */
  const column = (field) => games.map((game) => game[field]);
  const [latest, rules] = distinct(games, ({ fingerprint, rules }) => `${fingerprint} ${rules.id} ${rules.name}`);
  return {
    ids: column("id"),
    started: column("started"),
    states: column("state"),
    reviewed: column("reviewed"),
    dailies: column("daily"),
    boards: column("board"),
    challenges: games.map(({ challenge }) => challenge ?? null),
    again: games.map(({ again }) => again ?? null),
    rules,
    ruleSets: latest.map(({ fingerprint, rules }) => ({ fingerprint, rules })),
  };
}

/** @param {Summary[]} games */
function packSeats(games) {
  const seats = games.flatMap(({ players }) => players);
  const [players, spellings] = distinct(seats, ({ key, name }) => `${key} ${name}`);
  const mostBoxes = seats.reduce((most, { boxes }) => Math.max(most, boxes.length), 0);
  const numbers = new Int32Array(seats.length * (LEADING_COLUMNS + catalog.seatColumns.length + mostBoxes));
  let [row, cell] = [0, 0];
  games.forEach((summary, game) => {
    for (const player of summary.players) {
      numbers[cell++] = game;
      numbers[cell++] = spellings[row++];
      numbers[cell++] = player.accuracy === null ? MISSING : Math.round(10 * player.accuracy);
      for (const name of catalog.seatColumns) numbers[cell++] = Number(player[name]);
      for (let box = 0; box < mostBoxes; box++) numbers[cell++] = player.boxes[box] ?? MISSING;
    }
  });
  return { players, mostBoxes, attachment: new Uint8Array(numbers.buffer) };
}

/**
 * @template T
 * @param {T[]} items
 * @param {(item: T) => string} keyOf
 * @returns {[T[], number[]]} the last item with each key, and each item's index among those
 */
export function distinct(items, keyOf) {
  const [indexes, last] = [new Map(), /** @type {T[]} */ ([])];
  const places = items.map((item) => {
    const key = keyOf(item);
    if (!indexes.has(key)) indexes.set(key, indexes.size);
    last[indexes.get(key)] = item;
    return indexes.get(key);
  });
  return [last, places];
}
