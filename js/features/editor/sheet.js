// The editor's score sheet. A line opens in place, to be changed.

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { announce } from "../../ui/announcer.js";
import { boxName } from "../../ui/box-words.js";
import { button, iconButton } from "../../ui/controls.js";
import { dicePicture } from "../../ui/dice.js";
import { redraw, redrawAndFocus } from "../../ui/draw.js";
import { t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { say } from "../../ui/wording.js";
import { boxForm, numberField } from "./forms.js";

/** @import { KeyedBox, SheetDraft } from "./draft.js" */

/** The key of the bonus's line. */
const BONUS = 0;
/** A new box's line, until Python has read it. */
const UNREAD = { id: "", rule: "", pays: "?", picture: [], isFaulty: false };

export class EditedSheet {
  /** @type {number | null} */
  #open = null;
  #draft;

  /** @param {SheetDraft} draft */
  constructor(draft) {
    this.#draft = draft;
  }

  /** @param {Editing} view */
  draw(view) {
    const { boxes } = this.#draft;
    const lastUpper = boxes.findLastIndex(({ needs }) => "face" in needs);
    const hasBonusLine = lastUpper >= 0 || view.hasBonus || this.#open === BONUS;
    const lines = boxes.map((box, index) => ({ key: box.key, content: this.#boxLine(view, box, index) }));
    if (hasBonusLine) lines.splice(lastUpper + 1, 0, { key: BONUS, content: this.#bonusLine(view) });
    const keyOf = (/** @type {{key: number}} */ { key }) => key;
    // The page may scroll Add back under the pointer, where a double click would add a second box.
    return html`<div class="edited-sheet">
      <ol aria-label=${t("editor.sheet")}>${repeat(lines, keyOf, ({ content }) => content)}</ol>
      <button type="button" class="add-box" data-testid="add-box" ?disabled=${!view.newBox || boxes.length >= view.mostBoxes}
        @click=${(/** @type {MouseEvent} */ { detail }) => detail < 2 && this.#add("newBox")}><b>${t("editor.add")}</b><small>${t("editor.count", { boxes: boxes.length, most: view.mostBoxes })}</small></button>
      ${view.suggestedBox ? this.#suggestion(view.suggestedBox) : nothing}
    </div>`;
  }

  /** @param {DraftBox} box */
  #suggestion({ id = "" }) {
    const name = boxName(this.#draft.boxNames, id);
    return html`<button type="button" class="add-box" data-testid="add-suggested"
      @click=${(/** @type {MouseEvent} */ { detail }) => detail < 2 && this.#add("suggestedBox")}><b>${t("editor.addNamed", { name })}</b></button>`;
  }

  /** @type {(view: Editing, typed: KeyedBox, index: number) => unknown} */
  #boxLine(view, typed, index) {
    const { key } = typed;
    const last = this.#draft.boxes.length - 1;
    const form = () => html`${boxForm(this.#draft, typed, view)}
      <div class="buttons line-buttons">
        ${iconButton("up", t("editor.up"), () => this.#move(index, index - 1), { testId: "move-up", disabled: !index })}
        ${iconButton("up", t("editor.down"), () => this.#move(index, index + 1), { testId: "move-down", disabled: index === last })}
        ${iconButton("trash", t("editor.remove"), () => this.#remove(index), { testId: "remove-box", disabled: !last })}
        ${this.#doneButton(key)}
      </div>`;
    return this.#line(key, this.#draft.shownName(typed), this.#draft.rows.get(key) ?? UNREAD, form);
  }

  /** @param {Editing} view */
  #bonusLine(view) {
    const bonus = this.#draft.state.sheet.upper_bonus;
    const field = (/** @type {"at" | "points"} */ key) =>
      numberField(t(`editor.${key}`), `bonus-${key}`, bonus[key], (text) =>
        this.#draft.change({ upper_bonus: { ...bonus, [key]: text } }, key),
      );
    const form = () => html`<div class="pair">${field("points")}${field("at")}</div>
      <div class="buttons line-buttons"><p class="note">${t("editor.noBonus")}</p>${this.#doneButton(BONUS)}</div>`;
    return this.#line(BONUS, t("box.bonus"), view.bonus, form);
  }

  /**
   * @param {number} key
   * @param {string} name
   * @param {DraftLine} line
   * @param {() => unknown} form
   */
  #line(key, name, { id, rule, picture, pays, isFaulty }, form) {
    const isOpen = this.#open === key;
    return html`<li class="${isOpen ? "open" : ""} ${isFaulty ? "faulty" : ""} ${key === BONUS ? "sum" : ""}" data-line=${key}>
      <button type="button" class="line" data-testid="edit-${id}" aria-expanded=${isOpen}
        ?disabled=${this.#draft.isOpening} @click=${() => this.#show(isOpen ? null : key, key)}>
        <span class="line-words"><span><b><bdi>${name}</bdi></b>${picture.length ? dicePicture(picture) : nothing}</span><small>${say(rule)}</small></span>
        <span class="line-pays" aria-hidden="true">${say(pays)}</span>${icon("pencil")}
      </button>
      ${isOpen ? html`<div class="line-form" role="group" aria-label=${name}>${form()}</div>` : nothing}
    </li>`;
  }

  /** @param {number} key */
  #doneButton(key) {
    return button(t("done"), () => this.#show(null, key), { kind: "small", testId: "close-line" });
  }

  /** @type {(open: number | null, focused: number) => void} */
  #show(open, focused) {
    this.#open = open;
    const line = `[data-line="${focused}"]`;
    redrawAndFocus(`${line} > .line`);
    redraw(() => document.querySelector(line)?.scrollIntoView({ block: "nearest" }));
  }

  /** @param {"newBox" | "suggestedBox"} which */
  async #add(which) {
    // Waits for Python to have seen the last change, so that the box is one that the sheet still lacks.
    await this.#draft.settled().catch(() => {});
    const box = this.#draft.view.value?.[which];
    const key = box && !this.#draft.view.pending && this.#draft.add(box);
    if (key) this.#show(key, key);
  }

  /** @param {number} index */
  #remove(index) {
    const { boxes } = this.#draft;
    announce(t("editor.removed", { name: this.#draft.shownName(boxes[index]) }));
    this.#draft.change({ boxes: boxes.toSpliced(index, 1) });
    this.#show(null, (boxes[index + 1] ?? boxes[index - 1]).key);
  }

  /**
   * The page scrolls along, so that the same button is under the finger for the next step.
   * @type {(from: number, to: number) => void}
   */
  #move(from, to) {
    const box = this.#draft.boxes[from];
    /** @type {(part: string) => HTMLElement | null} */
    const find = (part) => document.querySelector(`[data-line="${box.key}"] ${part}`);
    const height = () => find(".line")?.getBoundingClientRect().top ?? 0;
    const before = height();
    this.#draft.change({ boxes: this.#draft.boxes.toSpliced(from, 1).toSpliced(to, 0, box) });
    announce(t("editor.moved", { name: this.#draft.shownName(box), place: to + 1 }));
    redraw(() => {
      scrollBy(0, height() - before);
      const sameButton = find(`[data-testid="move-${to < from ? "up" : "down"}"]:enabled`);
      (sameButton ?? find(".line"))?.focus({ preventScroll: true });
    });
  }
}
