// Asks for the player's name at a table. If the device's owner has no name yet, their solo games get this one too.

import { html, nothing } from "lit-html";
import { count } from "../../platform/storage/database.js";
import { myName } from "../../platform/storage/settings.js";
import { catalog } from "../../release.js";
import { problem, textField } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { Task } from "../../ui/task.js";
import { KnownNames } from "../../widgets/known-names.js";
import { takeName } from "../../widgets/rename-dialog.js";

export class NameForm {
  #sending = new Task();
  #known = new KnownNames();
  #games = new Task(() => count("finished"));

  constructor(name = myName()) {
    this.name = name;
  }

  /** @param {(name: string) => Promise<unknown>} use */
  send(use) {
    return this.#sending.run(async () => {
      const { name } = this;
      await use(name);
      if (!myName()) takeName(catalog.unnamedOwner, name);
    });
  }

  /** @type {(label: string, use: (name: string) => Promise<unknown>) => unknown} */
  draw(label, use) {
    const submit = (/** @type {Event} */ event) => {
      event.preventDefault();
      if (!this.#sending.pending) this.send(use);
    };
    const stays = t("challenge.nameStays", { name: t("player.numbered", { number: 1 }) });
    return html`<form class="inline-form" @submit=${submit}>
        ${textField({ label: t("live.yourName"), value: this.name, testId: "my-name" }, (text) => (this.name = text))}
        <button class="button primary" data-testid="join">${label}</button>
      </form>
      ${this.name.trim() ? nothing : this.#known.draw([], (name) => (this.name = name))}
      ${this.#games.value && !myName() ? html`<p class="note">${stays}</p>` : nothing} ${problem(this.#sending.error)}`;
  }
}
