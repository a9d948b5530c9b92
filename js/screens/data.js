// Export, import, and how safely the browser keeps things.

import { html, nothing } from "lit-html";
import { today } from "../app/clock.js";
import { redraw } from "../app/draw.js";
import { t } from "../app/i18n.js";
import { button } from "../components/controls.js";
import { explain } from "../components/refusals.js";
import { Task } from "../components/task.js";
import { catalog } from "../release.js";
import * as database from "../storage/database.js";
import { exportCsv, exportJson, importFile } from "../storage/transfer.js";

/** @import { ImportReport } from "../storage/transfer.js" */

const REASONS_LISTED = 50;

/** @returns {import("../app/screen.js").Screen} */
export function dataScreen() {
  const exporting = new Task();
  /** @type {Task<ImportReport>} */
  const importing = new Task();
  const persisted = new Task(async () => Boolean(await navigator.storage?.persisted?.()));
  const setAside = new Task(() => database.values("setAside"));
  let asked = false;
  let progress = 0;

  const onFile = (/** @type {Event} */ event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const [file] = input.files ?? [];
    // So that choosing the same file again is a change too.
    input.value = "";
    if (!file) return;
    progress = 0;
    importing.clear();
    importing.run(() =>
      importFile(file, (done) => {
        progress = done;
        redraw();
      }),
    );
  };
  const persist = () => {
    asked = true;
    persisted.run(async () => Boolean(await navigator.storage?.persist?.()));
  };
  /** @type {(label: string, make: () => Promise<string>, type: string, extension: string) => unknown} */
  const exportButton = (label, make, type, extension) =>
    button(
      t(label),
      () => exporting.run(async () => download(await make(), type, `five-dice-${today()}.${extension}`)),
      {
        testId: `export-${extension}`,
      },
    );

  return {
    title: () => t("data"),
    draw: () => html`<section class="card">
        <h2>${t("data.export")}</h2>
        <p>${t("data.about")}</p>
        <div class="buttons">
          ${exportButton("data.json", exportJson, "application/json", "json")} ${exportButton("data.csv", exportCsv, "text/csv", "csv")}
        </div>
        ${exporting.draw(() => nothing)}
        ${setAside.value?.length ? html`<p class="note" data-testid="set-aside">${t("data.setAside", { count: setAside.value.length })}</p>` : nothing}
      </section>
      <section class="card">
        <h2>${t("data.import")}</h2>
        <p>${t("data.importNote", { most: catalog.maxImportMegabytes })}</p>
        <div class="buttons"><label class="button file">${t("data.chooseFile")}
          <input type="file" class="visually-hidden" data-testid="import" ?disabled=${importing.pending} @change=${onFile}></label></div>
        <div role="status">${importing.pending ? html`<progress aria-label=${t("data.import")} value=${progress}></progress>` : importing.draw(report)}</div>
      </section>
      <section class="card">
        <h2>${t("data.keeping")}</h2>
        <p role="status">${t(persisted.value ? "data.persisted" : asked ? "data.declined" : "data.notPersisted")}</p>
        ${persisted.value ? nothing : html`<div class="buttons">${button(t("data.persist"), persist, { testId: "persist" })}</div>`}
        <p class="note"><a href="licences.txt">${t("data.licences")}</a></p>
      </section>`,
  };
}

/** @param {ImportReport} outcome */
function report({ taken, alreadyHere, leftOut }) {
  const took = Object.entries(taken).filter(([, count]) => count);
  return html`<ul class="report" data-testid="import-report">
    ${took.map(([list, count]) => html`<li>${t(`import.${list}`, { count })}</li>`)}
    ${took.length ? nothing : html`<li>${t("import.nothing")}</li>`}
    ${alreadyHere ? html`<li>${t("import.alreadyHere", { count: alreadyHere })}</li>` : nothing}
    ${leftOut
      .slice(0, REASONS_LISTED)
      .map(
        ({ list, number, reason }) =>
          html`<li class="left-out">${t("import.leftOut", { what: t(`item.${list}`), number, why: explain(reason) })}</li>`,
      )}
    ${leftOut.length > REASONS_LISTED ? html`<li class="left-out">${t("import.moreLeftOut", { count: leftOut.length - REASONS_LISTED })}</li>` : nothing}
  </ul>`;
}

/**
 * @param {string} text
 * @param {string} type
 * @param {string} name
 */
function download(text, type, name) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: `${type};charset=utf-8` }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
