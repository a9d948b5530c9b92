// Friends' replies to challenges.

import { ask } from "../python/engine.js";
import * as database from "./database.js";
import { storedRow } from "./games.js";
import { myName } from "./settings.js";
import { summaries } from "./summaries.js";
import { isAbsent } from "./transaction.js";

/**
 * @param {string} [board] only those for it
 * @returns {Promise<ReplyEntry[]>} oldest first
 */
export async function replies(board) {
  const all = await database.values("replies");
  return all
    .filter((reply) => typeof reply?.code === "string" && (!board || reply.board === board))
    .sort((a, b) => a.opened - b.opened);
}

/** @param {{code: string, board: string}} reply */
export function keepReply({ code, board }) {
  const value = { code, board, opened: Date.now() };
  return database.write([{ store: "replies", key: code, value, onlyIf: isAbsent }]);
}

/** @param {string[]} codes */
export function deleteReplies(codes) {
  return database.commit(codes.map((key) => ({ store: "replies", key })));
}

/**
 * @param {string} board
 * @param {Summary[]} [finished] this device's games, if they are at hand
 */
export async function loadLeaderboard(board, finished) {
  const codes = (await replies(board)).map(({ code }) => code);
  const own = (finished ?? (await summaries("finished"))).filter((game) => game.board === board);
  const records = await Promise.all(own.map(async ({ id }) => (await storedRow(id)).record));
  return ask({ op: "leaderboard", codes, records, owner: myName() });
}
