import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { ask } from "../platform/python/engine.js";
import { announce } from "../ui/announcer.js";
import { iconButton } from "../ui/controls.js";
import { ALL_DICE, face } from "../ui/dice.js";
import { redraw } from "../ui/draw.js";
import { listed, t } from "../ui/i18n.js";

/** Dice that someone taps or types in. The keypad only adds to the text, and Python reads the text. */
export class DiceEntry {
  text = "";
  /** @type {number[]} */
  faces = [];
  complete = false;
  /** @type {unknown} */
  fault;
  /** Whether the dice are an earlier entry's, which the first tap replaces. */
  #given = false;
  #onRead;

  /** @param {(how: "tapped" | "typed" | "submitted") => void} onRead */
  constructor(onRead) {
    this.#onRead = onRead;
  }

  clear() {
    this.set([]);
  }

  /** @param {number[]} faces none, or five that came from the engine */
  set(faces) {
    Object.assign(this, { text: faces.join(""), faces, complete: faces.length > 0, fault: undefined });
    this.#given = this.complete;
  }

  /**
   * @param {string} text
   * @param {"tapped" | "typed" | "submitted"} how
   * @param {boolean} partial whether fewer than five dice may pass
   */
  async read(text, how, partial = true) {
    this.text = text;
    this.#given = false;
    redraw();
    const outcome = await ask({ op: "read_dice", text, partial }).then(
      (read) => ({ ...read, fault: undefined }),
      (fault) => ({ complete: false, fault }),
    );
    if (text !== this.text) return;
    Object.assign(this, outcome);
    if (how === "tapped" && !this.complete && !this.fault) announce(listed(this.faces));
    this.#onRead(how);
    redraw();
  }

  /** @param {number} digit */
  press(digit) {
    if (this.#given) this.clear();
    if (this.#digits.length < ALL_DICE.length) this.read(this.#digits + digit, "tapped");
  }

  erase() {
    this.read(this.#digits.slice(0, -1), "tapped");
  }

  /** From the text where it can be, since `faces` lag behind quick taps until Python has answered. */
  get #digits() {
    return /^[1-6]*$/.test(this.text) ? this.text : this.faces.join("");
  }

  keypad(disabled = false) {
    const key = (/** @type {number} */ digit) =>
      html`<button class="key" data-testid="key-${digit}" aria-label=${t("entry.add", { face: digit })}
        ?disabled=${disabled} @click=${() => this.press(digit)}>${face(digit)}</button>`;
    return html`<div class="keypad" role="group" aria-label=${t("entry.keypad")}>
      ${[1, 2, 3, 4, 5, 6].map(key)}
      ${iconButton("erase", t("entry.erase"), () => this.erase(), { testId: "erase", disabled })}
    </div>`;
  }

  /** @param {{disabled?: boolean, fewerAllowed?: boolean}} options */
  field({ disabled = false, fewerAllowed = false } = {}) {
    const onInput = (/** @type {InputEvent} */ event) => {
      const { value } = /** @type {HTMLInputElement} */ (event.target);
      // An input method's unfinished syllables aren't faults.
      if (event.isComposing) this.text = value;
      else this.read(value, "typed");
    };
    const onKey = (/** @type {KeyboardEvent} */ event) =>
      event.key === "Enter" && this.read(this.text, "submitted", fewerAllowed);
    return html`<input class="dice-field" data-testid="dice-text" aria-label=${t("entry.type")}
      placeholder=${t("entry.placeholder")} autocomplete="off" enterkeyhint="done" aria-invalid=${Boolean(this.fault)}
      ?disabled=${disabled} .value=${live(this.text)} @input=${onInput} @compositionend=${onInput} @keydown=${onKey}>`;
  }
}
