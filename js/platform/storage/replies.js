// Friends' replies to challenges, and the leaderboards that they make.

import { ask } from "../python/engine.js";
import * as database from "./database.js";
import { storedRow } from "./games.js";
import { nullIfDamaged } from "./set-aside.js";
import { myName } from "./settings.js";
import { isAbsent } from "./transaction.js";

/** @param {{code: string, board: string}} reply */
export function saveReply({ code, board }) {
  const value = { code, board, opened: Date.now() };
  return database.write([{ store: "replies", key: code, value, onlyIf: isAbsent }]);
}

/**
 * @param {Board} board
 * @returns {Promise<Leaderboard | null>} null if one of its replies or games is damaged
 */
export function loadLeaderboard({ codes, games }) {
  return Promise.all(games.map(async (id) => (await storedRow(id)).record))
    .then((records) => ask({ op: "leaderboard", codes, records, owner: myName() }))
    .catch(nullIfDamaged);
}
