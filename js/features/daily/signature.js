// Asking an owner who has no name for one, so that friends can tell whose result it is.

import { html, nothing } from "lit-html";
import { playerKey } from "../../platform/storage/directory.js";
import { catalog } from "../../release.js";
import { announce } from "../../ui/announcer.js";
import { problem } from "../../ui/controls.js";
import { redraw, rescueFocus } from "../../ui/draw.js";
import { t } from "../../ui/i18n.js";
import { Task } from "../../ui/task.js";
import { MyName } from "../../widgets/my-name.js";

export class Signature {
  #typed = new MyName("", { isOwners: true });
  #saving = new Task();
  #reload;

  /** @param {() => Promise<unknown>} reload makes the text to share again */
  constructor(reload) {
    this.#reload = reload;
  }

  get isSaving() {
    return this.#saving.pending;
  }

  /** Whether a name has been typed that the text doesn't have yet. */
  get isHalfDone() {
    return playerKey() === catalog.unnamedOwner && Boolean(this.#typed.name.trim());
  }

  draw() {
    if (playerKey() !== catalog.unnamedOwner) return nothing;
    return html`<form class="daily-signature" @submit=${this.#saving.onSubmit(() => this.#save())}>
      <div class="inline-form">${this.#typed.field(t("daily.name"))}
        <button class="button ${this.isHalfDone ? "primary" : ""}" data-testid="give-name" ?disabled=${!this.isHalfDone}>${t("done")}</button></div>
      ${this.isHalfDone ? html`<p class="note">${t("challenge.nameStays", { name: t("player.numbered", { number: 1 }) })}</p>` : nothing}
      ${problem(this.#saving.error)}
    </form>`;
  }

  async #save() {
    const { players, save } = await this.#typed.introduce();
    await save();
    await this.#reload();
    announce(t("daily.named", players[0]));
    redraw(rescueFocus);
  }
}
