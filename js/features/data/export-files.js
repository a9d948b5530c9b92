// The text of the exports. They are not `whole` if storage couldn't be read.

import { ask } from "../../platform/python/engine.js";
import { reviewSome } from "../../platform/reviews/background.js";
import * as database from "../../platform/storage/database.js";
import { withHistory } from "../../platform/storage/history.js";
import { LISTS } from "../../platform/storage/rewrite.js";
import { settings } from "../../platform/storage/settings.js";
import { accuracyOf, summaries } from "../../platform/storage/summaries.js";
import { t } from "../../ui/i18n.js";
import { playerName } from "../../ui/players.js";
import { rulesName, withRulesNames } from "../../ui/rules-names.js";

// Games that get their accuracy for the CSV. More would be a long wait, and the statistics work through the rest.
const REVIEWS_FOR_A_CSV = 100;
const REVIEWING_MS = 20_000;

/** One file, or as many as keep each within what an import takes. */
export async function jsonFiles() {
  const { stores, fault } = await database.snapshot(["games", "finished", ...LISTS]);
  const { games, finished, ...lists } = stores;
  const records = Object.values(games).flatMap((row) => (typeof row?.record === "string" ? row.record : []));
  const damaged = Object.values(games).flatMap((value) => (typeof value?.record === "string" ? [] : { value }));
  const setAside = [...Object.values(lists.setAside), ...damaged].map((item) => JSON.stringify(item));
  const accuracy = Object.fromEntries(Object.keys(finished).map((id) => [id, accuracyOf(finished[id]) ?? undefined]));
  /** @type {string[]} */
  const files = [];
  for (const { start, end } of await ask({ op: "plan_export", lengths: records.map(({ length }) => length) })) {
    const rest = files.length ? null : { ...lists, setAside, settings };
    files.push(await ask({ op: "export_json", now: Date.now(), games: records.slice(start, end), accuracy, rest }));
  }
  return { files, whole: !fault };
}

export async function csvFile() {
  const deadline = performance.now() + REVIEWING_MS;
  await reviewSome(await summaries("finished"), REVIEWS_FOR_A_CSV, () => performance.now() > deadline);
  const { fault } = await database.snapshot(["finished"]);
  const text = await withHistory(async (history, rows, games) => {
    const numbered = await ask({ op: "numbered_rules", ...withRulesNames(history) }, rows);
    const inWords = games.map((game) => ({
      ...game,
      players: game.players.map((player) => ({ ...player, shown: playerName(player) })),
      rulesName: Object.hasOwn(numbered, game.id) ? numbered[game.id] : rulesName(game.rules),
      offset: -new Date(game.updated).getTimezoneOffset(),
    }));
    const whyNoAccuracy = { left: t("left"), noRolls: t("accuracy.noRolls"), notYet: t("accuracy.notYet") };
    return ask({ op: "export_csv", summaries: inWords, whyNoAccuracy });
  });
  return { text, whole: !fault };
}
