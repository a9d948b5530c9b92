// Export, import, and how safely the browser keeps things.

import { html, nothing } from "lit-html";
import { importFile } from "../../platform/storage/importing.js";
import { catalog, version } from "../../release.js";
import { button } from "../../ui/controls.js";
import { redraw } from "../../ui/draw.js";
import { t } from "../../ui/i18n.js";
import { Task } from "../../ui/task.js";
import { importReport } from "../../widgets/import-report.js";
import { lineAdvice, offlineLine } from "../../widgets/storage-notices.js";
import { BinList } from "./bin-list.js";
import { exportButtons } from "./exports.js";
import { SetAsideList } from "./set-aside-list.js";

/**
 * @param {(() => unknown)[]} cards draw what other features show above the rest
 * @returns {AppScreen}
 */
export function dataScreen(cards = []) {
  const drawExports = exportButtons();
  const setAside = new SetAsideList();
  const bin = new BinList();
  /** @type {Task<() => unknown>} */
  const importing = new Task();
  const persisted = new Task(async () => Boolean(await navigator.storage?.persisted?.()));
  let asked = false;
  let progress = 0;

  const take = (/** @type {Blob} */ file) => {
    importing.clear();
    importing.run(async () => {
      progress = 0;
      const report = await importFile(file, (done) => {
        progress = done;
        redraw();
      });
      return importReport(report);
    });
  };
  const onFile = (/** @type {Event} */ event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const [file] = input.files ?? [];
    // So that choosing the same file again is a change too.
    input.value = "";
    if (file) take(file);
  };
  const onPaste = (/** @type {Event} */ event) => {
    const field = /** @type {HTMLInputElement} */ (event.target);
    if (!importing.pending) take(new Blob([field.value]));
    field.value = "";
  };
  const persist = () => {
    asked = true;
    persisted.run(async () => Boolean(await navigator.storage?.persist?.()));
  };

  return {
    title: () => t("data"),
    draw: () => html`${cards.map((draw) => draw())}
      <section class="card">
        <h2>${t("data.export")}</h2>
        <p>${t("data.about")}</p>
        ${lineAdvice("line.download", "data")} ${drawExports()}
      </section>
      <section class="card">
        <h2>${t("data.import")}</h2>
        <p>${t("data.importNote", { most: catalog.export.maxMegabytes })}</p>
        <div class="buttons">
          <label class="button file">${t("data.chooseFile")}
            <input type="file" class="visually-hidden" data-testid="import" ?disabled=${importing.pending} @change=${onFile}></label>
          <label class="field"><span class="visually-hidden">${t("data.paste")}</span>
            <input data-testid="paste-export" placeholder=${t("data.paste")} autocomplete="off" @input=${onPaste}></label>
        </div>
        <div role="status">${importing.pending ? html`<progress aria-label=${t("data.import")} value=${progress}></progress>` : importing.draw((draw) => draw())}</div>
      </section>
      ${bin.draw()} ${setAside.draw()}
      <section class="card">
        <h2>${t("data.storage")}</h2>
        <p role="status">${t(persisted.value ? "data.persisted" : asked ? "data.declined" : "data.notPersisted")}</p>
        ${persisted.value ? nothing : html`<div class="buttons">${button(t("data.persist"), persist, { testId: "persist" })}</div>`}
        <p>${offlineLine()}</p>
        <h3>${t("data.safari")}</h3>
        <p>${t("data.safariNote")}</p>
        <ol class="steps">${[1, 2, 3].map((step) => html`<li>${t(`data.safariStep${step}`)}</li>`)}</ol>
        <p class="note"><span data-testid="version">${t("version", { version })}</span> · <a href="licences.txt">${t("data.licences")}</a></p>
      </section>`,
  };
}
