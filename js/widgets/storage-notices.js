// What a player should know about this browser: whether it keeps their games, plays offline, prints and downloads.

import { html, nothing } from "lit-html";
import { offlineStatus } from "../platform/offline/service-worker.js";
import { gamesToExport, postponeExport } from "../platform/storage/exporting.js";
import { button, linkButton, remark } from "../ui/controls.js";
import { sentences, t } from "../ui/i18n.js";
import { linkTo } from "../ui/screen.js";
import { Task } from "../ui/task.js";

/** LINE's own browser has storage of its own and, on an iPhone, no service worker, printing or downloads. */
export const inLine = /\bLine\//.test(navigator.userAgent);

/**
 * @param {string} key says what doesn't work here
 * @param {string} route to open in the real browser
 */
export function lineAdvice(key, route) {
  if (!inLine) return nothing;
  return html`<p class="aside" data-testid="in-line">${sentences(t(key), t("line.how"))}
    <a href=${linkTo(route)} target="_blank">${t("line.open")}</a></p>`;
}

export function offlineLine() {
  return offlineStatus === "unknown"
    ? nothing
    : html`<span data-testid="offline" data-status=${offlineStatus}>${t(`offline.${offlineStatus}`)}</span>`;
}

export class ExportReminder {
  #games = new Task(gamesToExport);

  draw() {
    const count = this.#games.value;
    if (!count) return nothing;
    const later = () => postponeExport().then(() => this.#games.run());
    const buttons = [
      linkButton(t("data.export"), "data", { kind: "small" }),
      button(t("data.later"), later, { kind: "plain", testId: "export-later" }),
    ];
    return remark(t("data.reminder", { count }), { testId: "export-reminder", buttons });
  }
}
