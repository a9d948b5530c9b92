// What a player should know about this browser: whether it plays offline, what LINE's own can't do, and when its games
// are worth an export.

import { html, nothing } from "lit-html";
import { offlineStatus } from "../platform/offline/service-worker.js";
import * as database from "../platform/storage/database.js";
import { readLocal, writeLocal } from "../platform/storage/local.js";
import { catalog } from "../release.js";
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
  return html`<p class="remark" data-testid="in-line">${sentences(t(key), t("line.how"))}
    <a href=${linkTo(route)} target="_blank">${t("line.open")}</a></p>`;
}

export function offlineLine() {
  return offlineStatus === "unknown"
    ? nothing
    : html`<span data-testid="offline" data-status=${offlineStatus}>${t(`offline.${offlineStatus}`)}</span>`;
}

export async function postponeReminder() {
  writeLocal("localStorage", "exported", { games: await database.count("finished") });
}

/** Suggests an export once enough games have been finished since the last one, or since "Later". */
export class ExportReminder {
  #games = new Task(async () => {
    const since = (await database.count("finished")) - (Number(readLocal("localStorage", "exported").games) || 0);
    // After games have been deleted, the count starts from what is left.
    if (since < 0) await postponeReminder();
    return since;
  });

  draw() {
    const count = this.#games.value ?? 0;
    if (count < catalog.gamesWorthExporting) return nothing;
    const later = () => postponeReminder().then(() => this.#games.run());
    const buttons = [
      linkButton(t("data.export"), "data", { kind: "small" }),
      button(t("data.later"), later, { kind: "plain", testId: "export-later" }),
    ];
    return remark(t("data.reminder", { count }), { testId: "export-reminder", buttons });
  }
}
