// The keys of a turn, for the game and for puzzles.

import { html } from "lit-html";

/**
 * @typedef {object} Keys
 * @property {(digit: number) => void} digit
 * @property {() => void} [space]
 * @property {() => void} enter
 * @property {() => void} [erase]
 */

const STEPS = /** @type {Record<string, number>} */ ({ ArrowDown: 1, ArrowUp: -1 });
const TAKES_TEXT = "input:not([type=radio], [type=checkbox]), select, textarea";

/** So that Space rolls and Enter writes, rather than pressing again the button that was used last. */
function focusSheet() {
  /** @type {HTMLElement | null} */ (document.querySelector("[data-takes-keys]"))?.focus({ preventScroll: true });
}

/**
 * A click leaves the focus on its button, which Space would press again. A touch screen reader needs it there.
 * @param {MouseEvent} event
 */
export function giveKeysBack(event) {
  if (event.detail && matchMedia("(pointer: fine)").matches) focusSheet();
}

/**
 * Shown on a desktop, and drawn by the style sheet, so that it stays out of its button's name.
 * @param {string} key
 */
export function keyCap(key) {
  return html`<kbd aria-hidden="true" data-key=${key}></kbd>`;
}

/**
 * @param {KeyboardEvent} event
 * @param {Keys} keys
 */
export function handleTurnKey(event, keys) {
  const target = /** @type {HTMLElement} */ (event.target);
  // Any other control keeps Space and Enter for itself.
  const elsewhere = target.closest("a, button, summary, input") && !target.closest(".box, .roll");
  // By position on the keyboard too, since a Zhuyin input method turns the digit keys into other symbols.
  const digit = /^\d$/.test(event.key) ? event.key : /^Digit(\d)$/.exec(event.code)?.[1];
  if (target.closest(digit ? TAKES_TEXT : "input, select, textarea")) return;
  if (digit && elsewhere) focusSheet();
  /** @type {(() => void) | undefined} */
  let action;
  if (digit) action = () => keys.digit(Number(digit));
  else if (event.key === "Backspace") action = keys.erase;
  else if (event.key === " " && !elsewhere) action = keys.space;
  else if (event.key === "Enter" && (target.matches(".box.chosen") || !target.closest("a, button, summary"))) {
    action = keys.enter;
  } else if (event.key.startsWith("Arrow") && enabledBoxes().length) {
    event.preventDefault();
    return moveAmongBoxes(event.key);
  }
  if (!action) return;
  event.preventDefault();
  if (!event.repeat) action();
}

/** @returns {HTMLElement[]} */
function enabledBoxes() {
  return [...document.querySelectorAll("main button.box:enabled")].map((box) => /** @type {HTMLElement} */ (box));
}

/** @param {string} key */
function moveAmongBoxes(key) {
  const boxes = enabledBoxes();
  const at = boxes.findIndex((box) => box.matches(".chosen"));
  const step = STEPS[key] ?? (key === "ArrowRight" ? 1 : -1);
  const inOrder = boxes.at(at < 0 ? Math.min(0, step) : (at + step) % boxes.length);
  const next = (at >= 0 && !STEPS[key] && across(boxes[at], boxes)) || inOrder;
  next?.focus();
  if (next && !next.matches(".chosen")) next.click();
}

/**
 * The nearest box in the sheet's other column, if it has two.
 * @param {HTMLElement} from
 * @param {HTMLElement[]} boxes
 */
function across(from, boxes) {
  const { left, top } = from.getBoundingClientRect();
  const distance = (/** @type {HTMLElement} */ box) => Math.abs(box.getBoundingClientRect().top - top);
  const others = boxes.filter((box) => Math.abs(box.getBoundingClientRect().left - left) > 8);
  return others.sort((a, b) => distance(a) - distance(b))[0];
}
