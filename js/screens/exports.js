// The data screen's exports: the JSON, the CSV and, where a browser can't download, the JSON as text.

import { html, nothing } from "lit-html";
import { today } from "../app/clock.js";
import { sentences, t } from "../app/i18n.js";
import { button } from "../components/controls.js";
import { inLine } from "../components/keeping.js";
import { namesInHistory } from "../components/rules-names.js";
import { shareControls } from "../components/share.js";
import { Task } from "../components/task.js";
import { playerName, withTwins } from "../components/words.js";
import { reviewSome } from "../game/reviews.js";
import { ask } from "../runtime/engine.js";
import * as database from "../storage/database.js";
import { exportJson, postponeExport } from "../storage/exporting.js";
import { summaries, withSoundSummaries } from "../storage/summaries.js";

/** @import { Summary } from "../runtime/protocol" */

// Games that get their accuracy for the CSV. More would be a long wait, and the statistics work through the rest.
const REVIEWS_FOR_A_CSV = 100;
const REVIEWING_MS = 20_000;

export class Exports {
  /** @type {Task<{note: string, texts?: string[]}>} */
  #task = new Task();

  draw() {
    /** @type {(label: string, work: () => Promise<{note: string}>, testId: string) => unknown} */
    const action = (label, work, testId) =>
      button(
        t(label),
        () => {
          if (this.#task.pending) return;
          this.#task.clear();
          this.#task.run(work);
        },
        { testId },
      );
    return html`<div class="buttons">
        ${action("data.json", downloadJson, "export-json")} ${action("data.csv", downloadCsv, "export-csv")}
        ${inLine ? action("data.text", asText, "export-text") : nothing}
      </div>
      ${this.#task.draw(
        ({
          note,
          texts,
        }) => html`${note ? html`<p class="aside" role="alert" data-testid="export-note">${note}</p>` : nothing}
          ${texts?.map((text) => shareControls(text, { text }))}`,
      )}`;
  }
}

async function downloadJson() {
  const { files, whole } = await exportJson();
  for (const [part, text] of files.entries()) download(text, "application/json", part ? `-${part + 1}.json` : ".json");
  if (whole && !inLine) await postponeExport();
  return { note: sentences(!whole && t("data.partial"), files.length > 1 && t("data.parts", { count: files.length })) };
}

async function asText() {
  const { files, whole } = await exportJson();
  return { note: whole ? "" : t("data.partial"), texts: files };
}

async function downloadCsv() {
  const deadline = performance.now() + REVIEWING_MS;
  await reviewSome(await summaries("finished"), REVIEWS_FOR_A_CSV, () => performance.now() > deadline);
  const { fault } = await database.snapshot("finished");
  download(await withSoundSummaries((all) => ask({ op: "export_csv", summaries: inWords(all) })), "text/csv", ".csv");
  return { note: fault ? t("data.partial") : "" };
}

/** @param {Summary[]} games */
function inWords(games) {
  const nameOf = namesInHistory(games);
  return games.map((game) => {
    const lacking = game.reviewed ? "accuracy.noRolls" : "accuracy.notYet";
    const players = withTwins(game.players).map((player) => ({
      ...player,
      shown: playerName(player),
      noAccuracy: player.accuracy === null ? t(player.cutShort ? "left" : lacking) : "",
    }));
    return { ...game, players, rulesName: nameOf(game), offset: -new Date(game.updated).getTimezoneOffset() };
  });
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
