import { nothing } from "lit-html";
import { gamesSinceExport, noteExport } from "../platform/storage/backups.js";
import { catalog } from "../release.js";
import { button, linkButton, remark } from "../ui/controls.js";
import { t } from "../ui/i18n.js";
import { Task } from "../ui/task.js";

/** Suggests an export once enough games have been finished since the last one, or since "Later". */
export class ExportReminder {
  #games = new Task(gamesSinceExport);

  draw() {
    const count = this.#games.value ?? 0;
    if (count < catalog.export.gamesWorthIt) return nothing;
    const later = () => noteExport().then(() => this.#games.run());
    const buttons = [
      linkButton(t("data.export"), "data", { kind: "small" }),
      button(t("data.later"), later, { kind: "plain", testId: "export-later" }),
    ];
    return remark(t("data.reminder", { count }), { testId: "export-reminder", buttons });
  }
}
