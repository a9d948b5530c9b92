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
const CONTROLS = "a, button, summary, input";

/**
 * A control that has the focus only because it was used last, and the keys that it leaves to the turn meanwhile. The
 * focus stays there, so that Tab and a screen reader go on from the same place.
 * @type {{control: Element | null, keys: string[]} | null}
 */
let lastUsed = null;

/** @param {Event} event */
const controlOf = ({ target }) => (target instanceof Element ? target.closest(CONTROLS) : null);
/** @param {Event} event */
const isInDialog = ({ target }) => target instanceof Element && Boolean(target.closest("dialog"));

addEventListener("focusin", (event) => {
  if (!isInDialog(event) && controlOf(event) !== lastUsed?.control) lastUsed = null;
});
addEventListener(
  "click",
  (event) => {
    if (event.detail && !isInDialog(event)) lastUsed = { control: controlOf(event), keys: [" ", "Enter"] };
  },
  true,
);

/** Once a dialog has given the focus back to its button. Whoever opened it by keyboard can do so again with Enter. */
export function leaveSpaceToTurn() {
  if (lastUsed?.control !== document.activeElement) lastUsed = { control: document.activeElement, keys: [" "] };
}

/** Whoever plays by the turn's keys has left the control that they were on. */
function focusSheet() {
  /** @type {HTMLElement | null} */ (document.querySelector("[data-takes-keys]"))?.focus({ preventScroll: true });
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
  const control = controlOf(event);
  const yields =
    control === lastUsed?.control && lastUsed.keys.includes(event.key) && (event.key !== " " || keys.space);
  // Any other control keeps Space and Enter for itself.
  const elsewhere = control && !control.matches(".box, .roll");
  // By position on the keyboard too, since a Zhuyin input method turns the digit keys into other symbols.
  const digit = /^\d$/.test(event.key) ? event.key : /^Digit(\d)$/.exec(event.code)?.[1];
  if (target.closest(digit || yields ? TAKES_TEXT : "input, select, textarea")) return;
  if (elsewhere && (digit || yields)) focusSheet();
  /** @type {(() => void) | undefined} */
  let action;
  if (digit) action = () => keys.digit(Number(digit));
  else if (event.key === "Backspace") action = keys.erase;
  else if (event.key === " " && (!elsewhere || yields)) action = keys.space;
  else if (event.key === "Enter" && (!control || control.matches(".box.chosen") || (elsewhere && yields))) {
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
