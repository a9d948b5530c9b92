// The data screen's exports: the JSON, the CSV and, where a browser can't download, the JSON as text.

import { html, nothing } from "lit-html";
import { today } from "../../platform/clock.js";
import { button } from "../../ui/controls.js";
import { sentences, t } from "../../ui/i18n.js";
import { shareControls } from "../../ui/share.js";
import { Task } from "../../ui/task.js";
import { postponeReminder } from "../../widgets/export-reminder.js";
import { inLine } from "../../widgets/storage-notices.js";
import { csvFile, jsonFiles } from "./export-files.js";

/** @typedef {{whole: boolean, parts?: number, texts?: string[]}} Exported */

export class Exports {
  /** @type {Task<Exported>} */
  #task = new Task();

  draw() {
    const run = (/** @type {() => Promise<Exported>} */ work) => {
      if (this.#task.pending) return;
      this.#task.clear();
      this.#task.run(work);
    };
    return html`<div class="buttons">
        ${button(t("data.json"), () => run(downloadJson), { testId: "export-json" })}
        ${button(t("data.csv"), () => run(downloadCsv), { testId: "export-csv" })}
        ${inLine ? button(t("data.text"), () => run(asText), { testId: "export-text" }) : nothing}
      </div>
      ${this.#task.draw(outcome)}`;
  }
}

/** @param {Exported} exported */
function outcome({ whole, parts = 1, texts = [] }) {
  const note = sentences(!whole && t("data.partial"), parts > 1 && t("data.parts", { count: parts }));
  return html`${note ? html`<p class="aside" role="alert" data-testid="export-note">${note}</p>` : nothing}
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

async function downloadCsv() {
  const { text, whole } = await csvFile();
  download(text, "text/csv", ".csv");
  return { whole };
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
