import { html, nothing, svg } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { listed, t } from "../app/i18n.js";
import { icon } from "./icons.js";
import { giveKeysToTable } from "./keyboard.js";

/** Which cells of a three-by-three grid have a pip. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
// Shown in turn while a die tumbles. They are decoration: the real face comes from Python.
const BLUR = [5, 3, 4];

/** @param {number} value 0 for a blank */
export function face(value) {
  const pip = (/** @type {number} */ cell) =>
    svg`<circle cx=${27 + (cell % 3) * 23} cy=${27 + Math.floor(cell / 3) * 23} r=${value === 1 ? 17 : 9}></circle>`;
  return html`<svg class="face face-${value}" viewBox="0 0 100 100" aria-hidden="true">${PIPS[value].map(pip)}</svg>`;
}

/**
 * Dice to look at, as within a sentence.
 * @param {number[]} dice
 */
export function smallDice(dice) {
  const one = (/** @type {number} */ value) => html`<span class="small-die">${face(value)}</span>`;
  return html`<span class="small-dice" role="img" aria-label=${listed(dice)}>${dice.map(one)}</span>`;
}

/**
 * @typedef {object} Tray
 * @property {(number | null)[] | null} dice
 * @property {number[]} held
 * @property {number[]} [tumbling]
 * @property {number[] | null} [advised] the dice that the coach would keep
 * @property {boolean} [enabled]
 * @property {boolean} [marksRerolls] whether the dice that will be rolled are labelled too
 * @property {(die: number) => void} onToggle
 */

/** @param {Tray} tray */
export function diceTray({ dice, held, tumbling = [], advised, enabled = false, marksRerolls = false, onToggle }) {
  const one = (/** @type {number | null} */ value, /** @type {number} */ die) => {
    const isHeld = held.includes(die);
    const rolling = tumbling.includes(die);
    const isAdvised = Boolean(advised?.includes(die));
    const label = t(value ? (isAdvised ? "die.advised" : "die.label") : "die.blank", { number: die + 1, face: value });
    const tag = isHeld ? t("die.held") : marksRerolls && enabled && !rolling && t("die.reroll");
    const classes = { held: isHeld, tumbling: rolling, blank: !value && !rolling, advised: isAdvised };
    const onClick = (/** @type {MouseEvent} */ event) => {
      // A click leaves the focus on its die, where Space would let go of it. A touch screen reader needs it there.
      if (event.detail && matchMedia("(pointer: fine)").matches) giveKeysToTable();
      onToggle(die);
    };
    return html`<button class="die ${classMap(classes)}" data-testid="die" data-face=${value ?? nothing}
      aria-pressed=${isHeld} aria-label=${tag ? listed([label, tag]) : label} ?disabled=${!enabled} @click=${onClick}>
      <span class="cube">${rolling ? BLUR.map(face) : face(value ?? 0)}</span>
      ${tag ? html`<span class="tag" aria-hidden="true">${icon(isHeld ? "lock" : "again")}${tag}</span>` : nothing}
    </button>`;
  };
  const allAlike = !tumbling.length && dice?.every((value) => value && value === dice[0]);
  return html`<div class="dice ${allAlike ? "all-alike" : ""}" role="group" aria-label=${t("dice")}>${(dice ?? Array(5).fill(null)).map(one)}</div>`;
}
