// Asking who is about to play alone, or at another device's table. It changes the owner only if they have no name yet.

import { html, nothing } from "lit-html";
import { me, playerKey } from "../platform/storage/directory.js";
import { introduce } from "../platform/storage/people.js";
import { hasGames } from "../platform/storage/summaries.js";
import { catalog } from "../release.js";
import { checkbox, textField } from "../ui/controls.js";
import { t } from "../ui/i18n.js";
import { Task } from "../ui/task.js";
import { everyone, knownPeople } from "./known-people.js";

/** On a device that has been played on with no name, the first name may be a visitor's. */
export class OwnerClaim {
  #isTicked;
  #hasGames = new Task(hasGames);

  /** @param {{ticked: boolean}} options not ticked where a visitor is likely, as behind a link */
  constructor({ ticked }) {
    this.#isTicked = ticked;
  }

  async holds() {
    return this.#isTicked || !(await hasGames());
  }

  /** @param {string} name as typed so far */
  draw(name) {
    if (!name.trim() || playerKey() !== catalog.unnamedOwner || !this.#hasGames.value) return nothing;
    const label = t("people.myDevice", { name: t("player.numbered", { number: 1 }) });
    return checkbox({ label, checked: this.#isTicked, testId: "my-device" }, (on) => (this.#isTicked = on));
  }
}

export class MyName {
  #claim;

  constructor(name = me().name, { isOwners = false } = {}) {
    this.name = name;
    this.#claim = new OwnerClaim({ ticked: isOwners });
  }

  /** @param {Parameters<typeof introduce>[1]} options */
  async introduce(options = {}) {
    return introduce([{ name: this.name, computer: null }], { mayBeOwner: await this.#claim.holds(), ...options });
  }

  field(label = t("yourName")) {
    return textField({ label, value: this.name, testId: "my-name" }, (text) => (this.name = text));
  }

  /**
   * The others who play here, and what a new name will mean.
   * @param {string[]} taken the names at a live table; with one's own among them, another name is still oneself
   */
  underField(taken = []) {
    const [typed, usual] = [this.name.trim(), me().name];
    const isAmong = (/** @type {string[]} */ names, /** @type {string} */ name) =>
      names.some((each) => !each.localeCompare(name, undefined, { sensitivity: "accent" }));
    const known = everyone().map(({ name }) => name);
    const isNew = usual && typed && !isAmong(known, typed) && !isAmong(taken, usual);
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
