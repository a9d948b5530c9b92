import { nothing } from "lit-html";
import * as database from "../platform/storage/database.js";
import { readLocal, writeLocal } from "../platform/storage/local.js";
import { catalog } from "../release.js";
import { button, linkButton, remark } from "../ui/controls.js";
import { t } from "../ui/i18n.js";
import { Task } from "../ui/task.js";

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
