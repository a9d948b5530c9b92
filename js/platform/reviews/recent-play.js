// The games that a person's rank and leaks come from.

import { ask } from "../python/engine.js";
import { withHistory } from "../storage/history.js";

/** @typedef {{rated: RatedGame[], due: Summary[]}} RecentGames Those that are `due` lack a review, or its leaks. */

/**
 * @param {RecentPlay} recent
 * @param {Summary[]} games the history that its numbers stand for
 * @returns {Promise<RecentGames & {leaks: Leaks}>}
 */
export async function withLeaks(recent, games) {
  const rated = recent.rated.map(({ game, seat, weight }) => {
    const { id, fingerprint, rules, players } = games[game];
    return { id, weight, fingerprint, rules, leaks: players[seat]?.leaks ?? null };
  });
  const leaks = await ask({ op: "leaks", games: rated });
  const due = [...recent.unreviewed, ...leaks.lacking.map((index) => recent.rated[index].game)];
  return { rated, leaks, due: due.map((number) => games[number]) };
}

/** @param {string} person */
export function recentGames(person) {
  return withHistory(async (history, rows, games) =>
    withLeaks(await ask({ op: "recent_play", history, person }, rows), games),
  );
}
