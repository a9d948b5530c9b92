// Friends' replies to challenges, and the leaderboards that they make.

import { ask, nullIfRefused } from "../python/engine.js";
import * as database from "./database.js";
import { directory } from "./directory.js";
import { storedRow } from "./games.js";
import { nullIfDamaged } from "./set-aside.js";
import { mergeThings } from "./things.js";

/** @param {{code: string, board: string}} reply */
export async function saveReply({ code, board }) {
  // Opening an old link again must not give its sender their old name back.
  if ((await database.get("replies", code).catch(nullIfRefused))?.code === code) return;
  const text = JSON.stringify({ code, board, opened: Date.now() });
  await mergeThings([{ kind: "replies", key: code, text }], { intent: "restore", inPlay: true });
}

/**
 * @param {Board} board
 * @returns {Promise<Leaderboard | null>} null if one of its replies or games is damaged
 */
export function loadLeaderboard({ codes, games }) {
  return Promise.all(games.map(async (id) => (await storedRow(id)).record))
    .then((records) => ask({ op: "leaderboard", codes, records, people: directory() }))
    .catch(nullIfDamaged);
}
