// Dice on screen: to look at, and in a tray to be held.

import { html, nothing, svg } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { clauses, listed, t } from "./i18n.js";
import { icon } from "./icons.js";
import { keyCap } from "./keyboard.js";

// Shown in turn while a die tumbles. They are decoration: the real face comes from Python.
const BLUR = [5, 3, 4];

/** @param {number} value 0 for a blank; the pips are drawn in index.html */
export function face(value) {
  return html`<svg class="face face-${value}" viewBox="0 0 100 100" aria-hidden="true"><use href="#face-${value}"></use></svg>`;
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
 * What a box needs, as a row of tiny dice. It is one drawing, since a sheet has many.
 * @param {number[]} dice 0 for any die
 */
export function dicePicture(dice) {
  const tinyDie = (/** @type {number} */ value, /** @type {number} */ die) =>
    svg`<rect class=${value ? "" : "any"} x=${die * 16 + 0.5} y="0.5" width="14" height="14" rx="3"></rect><use class="pips-${value}" href="#pips-${value}" x=${die * 16}></use>`;
  return html`<svg class="picture" viewBox="0 0 ${dice.length * 16} 15" aria-hidden="true" .style=${`--dice: ${dice.length}`}>${dice.map(tinyDie)}</svg>`;
}

/** Five dice in a fan, to head a page. */
export function fannedDice() {
  return html`<div class="fanned-dice" aria-hidden="true">${[5, 3, 1, 4, 6].map((value) => html`<span class="cube">${face(value)}</span>`)}</div>`;
}

/**
 * @typedef {object} Tray
 * @property {(number | null)[] | null} dice
 * @property {number[]} held
 * @property {number[]} [tumbling]
 * @property {number[]} [landed] the dice of the last throw, which come down one after another
 * @property {number[]} [order] the dice from left to right, if they are sorted
 * @property {number[] | null} [advised] the dice that the coach would keep
 * @property {number[]} [pointed] the dice that the lesson asks to have tapped
 * @property {boolean} [allAlike] whether the dice show five alike, which then stay out of the rack
 * @property {boolean} [enabled]
 * @property {boolean} [gathers] whether held dice go to a rack, where there is room for one
 * @property {boolean} [marksRerolls] whether the dice that will be rolled are labelled too
 * @property {(die: number) => void} onToggle
 */

/** @param {Tray} tray */
export function diceTray(tray) {
  const racked = (tray.order ?? ALL_DICE).filter((die) => tray.held.includes(die));
  return html`<div class="dice ${tray.gathers ? "gathers" : ""} ${tray.allAlike && !tray.tumbling?.length ? "all-alike" : ""}" role="group" aria-label=${t("dice")}>
    ${tray.gathers ? html`<span class="rack ${racked.length ? "" : "empty"}" aria-hidden="true">${icon("lock")}${t("die.held")}</span>` : nothing}
    ${ALL_DICE.map((die) => oneDie(tray, die, racked))}
  </div>`;
}

/**
 * A held die's picture moves to the rack, but its button stays put, so that a quick second tap hits the same die.
 * @param {Tray} tray
 * @param {number} die
 * @param {number[]} racked the held dice, from left to right
 */
function oneDie(tray, die, racked) {
  const { tumbling = [], landed = [], order = ALL_DICE, enabled = false, marksRerolls = false } = tray;
  const [value, place] = [tray.dice?.[die], order.indexOf(die)];
  const [held, rolling, advised] = [racked, tumbling, tray.advised].map((dice) => Boolean(dice?.includes(die)));
  const label = t(value ? (advised ? "die.advised" : "die.label") : "die.blank", { number: place + 1, face: value });
  const tag = held ? t("die.held") : marksRerolls && enabled && !rolling && t("die.reroll");
  const classes = {
    held,
    advised,
    tumbling: rolling,
    landing: Boolean(value) && !rolling && landed.includes(die),
    blank: !value && !rolling,
    pointed: Boolean(tray.pointed?.includes(die)),
  };
  const nth = order.filter((other) => landed.includes(other)).indexOf(die);
  const slot = racked.indexOf(die) - (racked.length - 1) / 2;
  return html`<button class="die ${classMap(classes)}" data-testid="die" data-face=${value ?? nothing} aria-pressed=${held}
    aria-label=${clauses(label, tag)} ?disabled=${!enabled} @click=${() => tray.onToggle(die)}
    .style=${`--place: ${place}; --shift: ${place - die}; --slot: ${slot}; --nth: ${nth}`}>
    <span class="cube">${rolling ? BLUR.map(face) : face(value ?? 0)}</span>
    ${tag ? html`<span class="tag" aria-hidden="true">${icon(held ? "lock" : "again")}<span>${tag}</span></span>` : nothing}
    ${keyCap(`${place + 1}`)}
  </button>`;
}

export const ALL_DICE = [0, 1, 2, 3, 4];

/**
 * @param {number[]} held
 * @param {number} die
 */
export function toggled(held, die) {
  return ALL_DICE.filter((other) => held.includes(other) !== (other === die));
}

/**
 * @param {number[]} dice
 * @param {number} die
 * @param {boolean} held
 */
export function describeHold(dice, die, held) {
  return t(held ? "say.held" : "say.released", { number: die + 1, face: dice[die] });
}
