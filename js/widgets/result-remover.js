// Taking friends' results off a leaderboard, after asking.

import { changeThings } from "../platform/storage/things.js";
import { catalog } from "../release.js";
import { problem } from "../ui/controls.js";
import { confirmFirst } from "../ui/dialog.js";
import { redrawAndFocus } from "../ui/draw.js";
import { t } from "../ui/i18n.js";
import { Task } from "../ui/task.js";

export class ResultRemover {
  #removing = new Task();

  /** @type {(title: () => string, codes: string[]) => Promise<void>} */
  async remove(title, codes) {
    const body = () => t("bin.goes", { days: catalog.daysInTheBin });
    if (!(await confirmFirst({ title, body, yes: () => t("delete") }))) return;
    const things = codes.map((key) => ({ kind: "replies", key, text: null }));
    await this.#removing.run(() => changeThings(things, "delete"));
    redrawAndFocus("h1");
  }

  /** @type {(name: string, codes: string[]) => unknown} */
  removeRow = (name, codes) => this.remove(() => t("friends.removeRow", { name }), codes);

  draw() {
    return problem(this.#removing.error);
  }
}
