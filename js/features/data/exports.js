// The exports: the JSON, the CSV and, where a browser can't download, the JSON as text.

import { html, nothing } from "lit-html";
import { today } from "../../platform/clock.js";
import { ask } from "../../platform/python/engine.js";
import { reviewSome } from "../../platform/reviews/background.js";
import * as database from "../../platform/storage/database.js";
import { withHistory } from "../../platform/storage/history.js";
import { LISTS } from "../../platform/storage/rewrite.js";
import { settings } from "../../platform/storage/settings.js";
import { accuracyOf, summaries } from "../../platform/storage/summaries.js";
import { button } from "../../ui/controls.js";
import { sentences, t } from "../../ui/i18n.js";
import { playerName } from "../../ui/players.js";
import { rulesName, withRulesNames } from "../../ui/rules-names.js";
import { shareControls } from "../../ui/share.js";
import { Task } from "../../ui/task.js";
import { postponeReminder } from "../../widgets/export-reminder.js";
import { inLine } from "../../widgets/storage-notices.js";

/** @typedef {{whole: boolean, parts?: number, texts?: string[]}} Exported Not `whole` if storage couldn't be read. */

// Games that get their accuracy for the CSV. More would be a long wait, and the statistics work through the rest.
const REVIEWS_FOR_A_CSV = 100;
const REVIEWING_MS = 20_000;

export function exportButtons() {
  /** @type {Task<Exported>} */
  const exporting = new Task();
  const run = (/** @type {() => Promise<Exported>} */ work) => {
    if (exporting.pending) return;
    exporting.clear();
    exporting.run(work);
  };
  return () => html`<div class="buttons">
        ${button(t("data.json"), () => run(downloadJson), { testId: "export-json" })}
        ${button(t("data.csv"), () => run(downloadCsv), { testId: "export-csv" })}
        ${inLine ? button(t("data.text"), () => run(asText), { testId: "export-text" }) : nothing}
      </div>
      ${exporting.draw(outcome)}`;
}

/** @param {Exported} exported */
function outcome({ whole, parts = 1, texts = [] }) {
  const note = sentences(!whole && t("data.partial"), parts > 1 && t("data.parts", { count: parts }));
  return html`${note ? html`<p class="remark" role="alert" data-testid="export-note">${note}</p>` : nothing}
    ${texts.map((text) => shareControls(text, { text }))}`;
}

async function downloadJson() {
  const { files, whole } = await jsonFiles();
  for (const [part, text] of files.entries()) download(text, "application/json", part ? `-${part + 1}.json` : ".json");
  if (whole && !inLine) await postponeReminder();
  return { whole, parts: files.length };
}

async function asText() {
  const { files, whole } = await jsonFiles();
  return { whole, texts: files };
}

/**
 * @param {string} text
 * @param {string} type
 * @param {string} ending
 */
function download(text, type, ending) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: `${type};charset=utf-8` }));
  link.download = `five-dice-${today()}${ending}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** One file, or as many as keep each within what an import takes. */
async function jsonFiles() {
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

async function downloadCsv() {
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
  download(text, "text/csv", ".csv");
  return { whole: !fault };
}
