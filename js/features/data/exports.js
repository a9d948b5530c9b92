// The exports: the JSON, the CSV and, where a browser can't download, the JSON as text.

import { html, nothing } from "lit-html";
import { ask } from "../../platform/python/engine.js";
import { reviewSome } from "../../platform/reviews/background.js";
import { noteExport } from "../../platform/storage/backups.js";
import * as database from "../../platform/storage/database.js";
import { exportFiles, fileName } from "../../platform/storage/exporting.js";
import { distinct, withSummaries } from "../../platform/storage/history.js";
import { summaries } from "../../platform/storage/summaries.js";
import { button } from "../../ui/controls.js";
import { download } from "../../ui/download.js";
import { sentences, t } from "../../ui/i18n.js";
import { playerName } from "../../ui/players.js";
import { rulesName } from "../../ui/rules-names.js";
import { shareControls } from "../../ui/share.js";
import { Task } from "../../ui/task.js";
import { loadKeptRules } from "../../widgets/kept-rules.js";
import { inLine } from "../../widgets/storage-notices.js";

/** @typedef {{whole: boolean, parts?: number, texts?: string[]}} Exported Not `whole` if storage couldn't be read. */

// Games that get their accuracy for the CSV. More would be a long wait, and the statistics work through the rest.
const REVIEWS_FOR_A_CSV = 100;
const REVIEWING_MS = 20_000;
const GAMES_AT_ONCE = 1000;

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
  const { files, whole } = await exportFiles();
  files.forEach(download);
  if (whole && !inLine) await noteExport();
  return { whole, parts: files.length };
}

async function asText() {
  const { files, whole } = await exportFiles();
  return { whole, texts: await Promise.all(files.map((file) => file.text())) };
}

async function downloadCsv() {
  const deadline = performance.now() + REVIEWING_MS;
  const due = (await summaries("finished")).filter((game) => !game.reviewed);
  await reviewSome(due, { most: REVIEWS_FOR_A_CSV, stopped: () => performance.now() > deadline });
  const { fault } = await database.keysOf("finished");
  const pieces = await withSummaries(async (games) => {
    await loadKeptRules({ games });
    return csvPieces(games.filter(({ state }) => state === "over"));
  });
  download(new File(pieces, fileName(".csv"), { type: "text/csv;charset=utf-8" }));
  return { whole: !fault };
}

/** @param {Summary[]} finished */
async function csvPieces(finished) {
  // Rules that score alike and have one name may still differ, as in what they call their boxes.
  const [examples, places] = distinct(finished, ({ rules }) => JSON.stringify(rules));
  const ruleSets = examples.map(({ rules }) => rules);
  const names = ruleSets.map(rulesName);
  const whyNoAccuracy = { left: t("left"), noRolls: t("accuracy.noRolls"), notYet: t("accuracy.notYet") };
  const pieces = [];
  for (let first = 0; !first || first < finished.length; first += GAMES_AT_ONCE) {
    const games = finished.slice(first, first + GAMES_AT_ONCE).map(({ id, updated, reviewed, players }, index) => ({
      id,
      updated,
      reviewed,
      players: players.map((player) => ({ ...player, shown: playerName(player) })),
      ruleSet: places[first + index],
      rulesName: names[places[first + index]],
      offset: -new Date(updated).getTimezoneOffset(),
    }));
    pieces.push(await ask({ op: "export_csv", games, ruleSets, isFirst: !first, whyNoAccuracy }));
  }
  return pieces;
}
