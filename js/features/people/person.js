// One person: their name and look, whether they own this device, and who else they are.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { ask } from "../../platform/python/engine.js";
import { ownerKey, storedPeople } from "../../platform/storage/directory.js";
import { changePerson, mergePeople, setOwner } from "../../platform/storage/people.js";
import { changeThings } from "../../platform/storage/things.js";
import { catalog } from "../../release.js";
import { announce } from "../../ui/announcer.js";
import { button, linkButton, problem, redrawing, select, textField } from "../../ui/controls.js";
import { confirmFirst } from "../../ui/dialog.js";
import { redraw, rescueFocus } from "../../ui/draw.js";
import { t } from "../../ui/i18n.js";
import { faceMark } from "../../ui/players.js";
import { go, stillHere } from "../../ui/screen.js";
import { Task } from "../../ui/task.js";

export class PersonForm {
  /** @type {Partial<Profile>} What has been typed or chosen, and not yet saved. */
  #draft = {};
  #same = "";
  #saving = new Task();
  #acting = new Task();

  /** @type {(person: KnownPerson, everyone: KnownPerson[]) => unknown} */
  draw(person, everyone) {
    const { name, colour, face } = { ...person, ...this.#draft };
    const save = async () => {
      const isHere = stillHere();
      await changePerson(person.id, this.#draft);
      announce(t("people.saved"));
      if (isHere()) go("people");
    };
    const colours = [...Array(catalog.colours).keys()];
    return html`<form class="card" @submit=${this.#saving.onSubmit(save)}>
        <div class="portrait">${faceMark({ colour, face })}
          ${textField({ label: t("setup.unnamed"), value: name, testId: "person-name" }, (text) => (this.#draft.name = text))}</div>
        ${this.#choices("face", catalog.faces, face, (each) => faceMark({ colour, face: each }))}
        ${this.#choices("colour", colours, colour, (each) => html`<span class="seat-mark" .style=${`--seat: var(--seat-${each})`}></span>`)}
        ${problem(this.#saving.error)}
        <div class="buttons even">${linkButton(t("cancel"), "people")}<button class="button primary" data-testid="save-person">${t("people.save")}</button></div>
      </form>
      <section class="card">${this.#ownership(person)} ${this.#merging(person, everyone)} ${problem(this.#acting.error)}</section>`;
  }

  /** @type {<Part extends keyof Look>(part: Part, values: readonly Look[Part][], chosen: Look[Part], picture: (value: Look[Part]) => unknown) => unknown} */
  #choices(part, values, chosen, picture) {
    const option = (/** @type {typeof chosen} */ value) => html`<label title=${t(`${part}.${value}`)}>
      <input type="radio" name=${part} value=${value} aria-label=${t(`${part}.${value}`)} .checked=${live(value === chosen)}
        @change=${redrawing(() => Object.assign(this.#draft, { [part]: value }))}>${picture(value)}</label>`;
    return html`<fieldset class="looks"><legend>${t(`people.${part}`)}</legend><div>${values.map(option)}</div></fieldset>`;
  }

  /** @param {KnownPerson} person */
  #ownership({ id, name, games }) {
    if (id === ownerKey()) return html`<p>${t("people.isOwner", { name })}</p>`;
    const about = ownerKey() === catalog.unnamedOwner ? "people.makeOwner.first" : "people.makeOwner.about";
    const params = { name, unnamed: t("player.numbered", { number: 1 }), days: catalog.daysInTheBin };
    const makeOwner = () => this.#act("people.makeOwner", about, params, () => setOwner(id));
    const remove = () =>
      this.#act("people.remove", "bin.goes", params, () =>
        changeThings([{ kind: "people", key: id, text: null }], "delete"),
      );
    return html`<div class="buttons">${button(t("people.makeOwner", params), makeOwner, { kind: "small", testId: "make-owner" })}
      ${games ? nothing : button(t("people.remove", params), remove, { kind: "small", testId: "remove-person" })}</div>`;
  }

  /** @type {(person: KnownPerson, everyone: KnownPerson[]) => unknown} */
  #merging({ id, name, merged }, everyone) {
    const others = everyone.filter((each) => each.id !== id);
    const same = others.find((each) => each.id === this.#same);
    const merge = () =>
      same &&
      this.#act("people.merge", "people.merge.about", { name, other: same.name }, () => mergePeople(same.id, id));
    const separate = async (/** @type {string} */ key) =>
      changeThings(await ask({ op: "separate_person", ...(await storedPeople()), key, now: Date.now() }));
    const mergedRow = (
      /** @type {MergedName} */ { key, name: other },
    ) => html`<li class="game-row" data-testid="merged"><span class="game-line"><bdi>${other}</bdi></span>
      ${button(t("people.separate"), () => this.#act("people.separate", "people.separate.about", { name, other }, () => separate(key)), { kind: "small", testId: "separate" })}</li>`;
    const options = [["", t("people.choose")], ...others.map((each) => [each.id, each.name])];
    return html`${
      others.length
        ? html`<div class="inline-form">
        ${select({ label: t("people.sameAs", { name }), options, value: same?.id ?? "", testId: "same-as" }, (key) => (this.#same = key))}
        ${button(t("people.merge"), merge, { testId: "merge", disabled: !same })}</div>`
        : nothing
    }
      ${merged.length ? html`<h2>${t("people.alsoKnown")}</h2><ul class="rows">${merged.map(mergedRow)}</ul>` : nothing}`;
  }

  /** @type {(title: string, about: string, params: object, work: () => Promise<unknown>) => Promise<void>} Asks first. */
  async #act(title, about, params, work) {
    const question = { title: () => t(title, params), body: () => t(about, params), yes: () => t(title, params) };
    if (this.#acting.pending || !(await confirmFirst(question))) return;
    await this.#acting.run(work);
    if (!this.#acting.error) announce(t("people.saved"));
    redraw(rescueFocus);
  }
}
