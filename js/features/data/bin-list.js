// The data screen's list of what has been deleted, from which it can be brought back.

import { html, nothing } from "lit-html";
import { loadBin } from "../../platform/storage/bin.js";
import { onGamesChanged } from "../../platform/storage/events.js";
import { changeThings } from "../../platform/storage/things.js";
import { catalog } from "../../release.js";
import { announce } from "../../ui/announcer.js";
import { button, problem } from "../../ui/controls.js";
import { redraw, rescueFocus } from "../../ui/draw.js";
import { gameLine } from "../../ui/game-line.js";
import { t } from "../../ui/i18n.js";
import { Task } from "../../ui/task.js";
import { loadKeptRules } from "../../widgets/kept-rules.js";

const PAGE = 10;

export class BinList {
  #shown = PAGE;
  #bin = new Task(() => loadBin(this.#shown)).rerunOn(onGamesChanged);
  #restoring = new Task();

  draw() {
    const bin = this.#bin.value;
    if (!bin?.count) return problem(this.#bin.error);
    const more = () => {
      this.#shown *= 2;
      this.#bin.run();
    };
    return html`<section class="card" data-testid="bin">
      <h2>${t("bin")}</h2>
      <p>${t("bin.about", { days: catalog.daysInTheBin })}</p>
      ${problem(this.#restoring.error)}
      <ul class="rows">${bin.items.map((item) => this.#row(item))}</ul>
      ${bin.count > this.#shown ? html`<div class="buttons">${button(t("history.more"), more)}</div>` : nothing}
    </section>`;
  }

  /** @param {BinItem} item */
  #row({ kind, key, game, name, daysLeft }) {
    const restore = async () => {
      if (this.#restoring.pending) return;
      await this.#restoring.run(async () => {
        await changeThings([{ kind, key, text: null }], "restore");
        await Promise.all([this.#bin.run(), loadKeptRules()]);
        announce(t("bin.restored"));
      });
      redraw(rescueFocus);
    };
    const what = game
      ? gameLine(game)
      : html`<span class="game-line"><bdi>${name || t("role.friend")}</bdi><small>${t(`bin.${kind}`)}</small></span>`;
    return html`<li class="game-row binned" data-testid="binned"><div>${what}<small class="note">${t("bin.daysLeft", { count: daysLeft })}</small></div>
      ${button(t("bin.restore"), restore, { kind: "small", testId: "restore-one" })}</li>`;
  }
}
