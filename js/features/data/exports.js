// The data screen's exports: the JSON, the CSV and, where a browser can't download, the JSON as text.

import { html, nothing } from "lit-html";
import { today } from "../../platform/clock.js";
import { ask } from "../../platform/python/engine.js";
import { reviewSome } from "../../platform/reviews/background.js";
import * as database from "../../platform/storage/database.js";
import { exportJson, postponeExport } from "../../platform/storage/exporting.js";
import { summaries, withSoundSummaries } from "../../platform/storage/summaries.js";
import { button } from "../../ui/controls.js";
import { sentences, t } from "../../ui/i18n.js";
import { namesInHistory } from "../../ui/rules-names.js";
import { shareControls } from "../../ui/share.js";
import { Task } from "../../ui/task.js";
import { playerName, withTwins } from "../../ui/words.js";
import { inLine } from "../../widgets/storage-notices.js";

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
