// What a device knows of some dice, for Python to say whether a game on them counts.

import { ask } from "../python/engine.js";
import * as database from "./database.js";
import { replies } from "./replies.js";
import { allSummaries } from "./summaries.js";
import { changesTo, isStill } from "./transaction.js";

/** @param {string | null} board */
export async function knownOf(board) {
  return {
    noted: await database.entries("dailies"),
    games: board ? (await allSummaries()).filter((game) => game.board === board) : [],
    replies: board ? await replies(board) : [],
  };
}

/**
 * A daily game is judged at every move, since another tab may begin the day's attempt at any time.
 * @param {Saved} game
 * @param {boolean} begins up to its first roll, on dice that were given and so may have been played before
 * @returns {Promise<{game: Saved, notes: import("./transaction.js").Change[]}>}
 */
export async function counted(game, begins = false) {
  const { id, daily, board } = game.summary;
  if (!daily && !begins) return { game, notes: [] };
  const known = await knownOf(daily ? null : board);
  const judged = await ask({ op: "count_attempt", record: game.record, ...known });
  const notes = changesTo("dailies", judged.notes).map((note) => ({
    ...note,
    onlyIf: (/** @type {Attempt | undefined} */ stored) => stored?.id === id || isStill(known.noted[note.key])(stored),
  }));
  return { game: judged.game, notes };
}

/** @param {Summary[]} games */
export async function withoutRepeats(games) {
  const dailies = games.flatMap(({ id, daily, rules, again }) => (daily ? { id, daily, rules: rules.id, again } : []));
  if (!dailies.length) return games;
  const repeats = new Set(await ask({ op: "repeats", games: dailies, noted: await database.entries("dailies") }));
  return games.filter(({ id }) => !repeats.has(id));
}
