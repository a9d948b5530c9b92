// Whether a game counts as a first try on its dice. Python judges that from what the device has stored of them.

import { today } from "../clock.js";
import { ask } from "../python/engine.js";
import * as database from "./database.js";
import { directory } from "./directory.js";
import { allSummaries } from "./summaries.js";
import { changesTo } from "./transaction.js";
import { upgradedRows } from "./upgrading.js";

/** @param {string | null} board */
export async function knownOf(board) {
  return {
    noted: await upgradedRows("dailies"),
    people: directory(),
    games: board ? (await allSummaries()).filter((game) => game.board === board) : [],
    replies: board ? (await database.values("replies")).filter((reply) => reply?.board === board) : [],
  };
}

/** @type {(record: string, board: string | null) => Promise<CountedAttempt>} A daily game needs no `board`. */
export const judge = async (record, board) =>
  ask({ op: "count_attempt", record, today: today(), ...(await knownOf(board)) });

/**
 * A daily game is judged at every move, since another tab may begin the day's attempt at any time.
 * @param {Saved} game
 * @param {boolean} begins true until the first roll of a game on dice from a link, which may have been played before
 * @returns {Promise<{game: Saved, notes: RowChange[]}>}
 */
export async function counted(game, begins = false) {
  const { daily, board } = game.summary;
  if (!daily && !begins) return { game, notes: [] };
  const judged = await judge(game.record, daily ? null : board);
  return { game: judged.game, notes: changesTo("dailies", judged.notes) };
}
