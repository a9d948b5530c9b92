// Asks who is to sit at a table.

import { html } from "lit-html";
import { problem } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { Task } from "../../ui/task.js";
import { MyName } from "../../widgets/my-name.js";

/** @typedef {(who: {name: string, sender: string | null}) => Promise<unknown>} Use */

export class NameForm {
  #sending = new Task();
  #typed;

  /** @param {string} [name] */
  constructor(name) {
    this.#typed = new MyName(name);
  }

  /** @type {(use: Use, seats?: TableSeat[]) => Promise<unknown>} A name that the table refuses makes no person. */
  send(use, seats = []) {
    return this.#sending.run(async () => {
      const table = seats.map(({ name, sent }) => ({ name, person: sent ?? null }));
      const { name } = this.#typed;
      const { sender, save } = await this.#typed.introduce({ sends: true, table });
      await use({ name, sender });
      await save();
    });
  }

  /** @type {(label: string, use: Use, seats?: TableSeat[]) => unknown} */
  draw(label, use, seats = []) {
    const submit = (/** @type {Event} */ event) => {
      event.preventDefault();
      if (!this.#sending.pending) this.send(use, seats);
    };
    return html`<form class="inline-form" @submit=${submit}>
        ${this.#typed.field(t("live.yourName"))}
        <button class="button primary" data-testid="join">${label}</button>
      </form>
      ${this.#typed.underField(seats.map(({ name }) => name))} ${problem(this.#sending.error)}`;
  }
}
