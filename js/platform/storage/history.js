// Hands Python the summaries of all the games, packed as history/ledger.py reads them.

import { catalog } from "../../release.js";
import * as database from "./database.js";
import { withSoundSummaries } from "./summaries.js";

const MISSING = -1;
/** The game's number, the player's among the people, and their accuracy. */
const LEADING_COLUMNS = 3;

/**
 * @template T
 * @param {(history: StoredHistory, rows: {attachment: Uint8Array}, games: Summary[]) => Promise<T>} work
 *   Python's numbers of games are indexes into `games`.
 */
export function withHistory(work) {
  return withSoundSummaries(async (games) => {
    // Waiting here also keeps the reading and the packing of thousands of games from being one long task.
    const noted = await database.entries("dailies");
    const { attachment, people, mostBoxes } = packSeats(games);
    return work({ ...gameColumns(games), people, mostBoxes, noted }, { attachment }, games);
  });
}

/** @param {Summary[]} games */
function gameColumns(games) {
  /** @type {<Field extends keyof Summary>(field: Field) => Summary[Field][]} */
  const column = (field) => games.map((game) => game[field]);
  const keys = games.map(({ fingerprint, rules }) => `${fingerprint} ${rules.id} ${rules.name}`);
  const [latest, rules] = distinct(games, keys);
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
  const keys = seats.map(({ key, name }) => `${key} ${name}`);
  const [people, spellings] = distinct(seats, keys);
  const mostBoxes = seats.reduce((most, { boxes }) => Math.max(most, boxes.length), 0);
  const numbers = new Int32Array(seats.length * (LEADING_COLUMNS + catalog.seatColumns.length + mostBoxes));
  let [row, cell] = [0, 0];
  games.forEach(({ players }, game) => {
    for (const player of players) {
      numbers[cell++] = game;
      numbers[cell++] = spellings[row++];
      numbers[cell++] = player.accuracy === null ? MISSING : Math.round(10 * player.accuracy);
      for (const name of catalog.seatColumns) numbers[cell++] = Number(player[name]);
      for (let box = 0; box < mostBoxes; box++) numbers[cell++] = player.boxes[box] ?? MISSING;
    }
  });
  return { people, mostBoxes, attachment: new Uint8Array(numbers.buffer) };
}

/**
 * @template T
 * @param {T[]} items
 * @param {string[]} keys one for each item
 * @returns {[T[], number[]]} the last item with each key, and each item's index among those
 */
function distinct(items, keys) {
  const [indexes, last] = [new Map(), /** @type {T[]} */ ([])];
  const places = keys.map((key, at) => {
    if (!indexes.has(key)) indexes.set(key, indexes.size);
    last[indexes.get(key)] = items[at];
    return indexes.get(key);
  });
  return [last, places];
}
