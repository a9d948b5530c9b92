// All that the device has seen of the daily game: its own people's attempts, and friends' results.

import * as database from "./database.js";
import { directory, playerKey } from "./directory.js";
import { summaries } from "./summaries.js";
import { upgradedRows } from "./upgrading.js";

/**
 * @param {(string | null)[]} [dates] if only these are wanted, which spares reading the whole history
 * @returns {Promise<ResultsRequest>}
 */
export async function seenResults(dates) {
  const noted = await upgradedRows("dailies");
  const summaryOf = (/** @type {Attempt} */ { id }) => database.get("finished", String(id)).catch(() => undefined);
  const games = await (dates
    ? Promise.all(noted.filter((note) => dates.includes(note?.date)).map(summaryOf))
    : summaries("finished"));
  const challenges = games.flatMap((game) =>
    game?.daily && game.challenge ? { code: game.challenge, board: game.board } : [],
  );
  // A daily board's name has its date. A year of twelve friends' results would be a megabyte in each request.
  const isWanted = (/** @type {ReplyEntry} */ row) =>
    !dates || dates.some((date) => date && `${row?.board}`.includes(date));
  const replies = (await database.values("replies")).filter(isWanted);
  return { noted, replies, challenges, people: directory(), person: playerKey() };
}
