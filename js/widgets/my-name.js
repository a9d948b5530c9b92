// Asking who is about to play alone, or at another device's table. It changes the owner only if they have no name yet.

import { html, nothing } from "lit-html";
import * as database from "../platform/storage/database.js";
import { me, playerKey } from "../platform/storage/directory.js";
import { introduce } from "../platform/storage/people.js";
import { catalog } from "../release.js";
import { checkbox, textField } from "../ui/controls.js";
import { t } from "../ui/i18n.js";
import { Task } from "../ui/task.js";
import { everyone, knownPeople } from "./known-people.js";

/** On a device that has been played on with no name, the first name may be a visitor's. */
export class OwnerClaim {
  isMine = true;
  #games = new Task(() => database.count("finished"));

  /** @param {string} name as typed so far */
  draw(name) {
    if (!name.trim() || playerKey() !== catalog.unnamedOwner || !this.#games.value) return nothing;
    const label = t("people.myDevice", { name: t("player.numbered", { number: 1 }) });
    return checkbox({ label, checked: this.isMine, testId: "my-device" }, (on) => (this.isMine = on));
  }
}

export class MyName {
  #claim = new OwnerClaim();

  constructor(name = me().name) {
    this.name = name;
  }

  /** @param {Parameters<typeof introduce>[1]} options */
  introduce(options = {}) {
    return introduce([{ name: this.name, computer: null }], { mayBeOwner: this.#claim.isMine, ...options });
  }

  field(label = t("yourName")) {
    return textField({ label, value: this.name, testId: "my-name" }, (text) => (this.name = text));
  }

  /** The others who play here, and what a new name will mean. */
  underField() {
    const [typed, usual] = [this.name.trim(), me().name];
    const isNew = usual && typed && !everyone().some(({ name }) => name === typed);
    return html`${knownPeople(
      ({ name, isFriend }) => !isFriend && name !== typed,
      ({ name }) => (this.name = name),
    )}
      ${isNew ? html`<p class="note" data-testid="someone-else">${t("people.staysOwner", { name: usual })}</p>` : nothing}
      ${this.claim()}`;
  }

  claim() {
    return this.#claim.draw(this.name);
  }
}
