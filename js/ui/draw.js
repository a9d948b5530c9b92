// Any change of state asks for the whole page again; lit-html touches only what differs.

import { focusOn } from "./focus.js";

/** @type {() => void} */
let painter = () => {};
let wanted = false;
/** @type {(() => void)[]} */
let afterwards = [];

/** @param {() => void} paint */
export function paintWith(paint) {
  painter = paint;
}

/** @param {() => void} [then] runs once the page is drawn */
export function redraw(then) {
  if (then) afterwards.push(then);
  if (wanted) return;
  wanted = true;
  queueMicrotask(() => {
    wanted = false;
    const callbacks = afterwards;
    afterwards = [];
    painter();
    for (const callback of callbacks) callback();
  });
}

/** @param {string} selector */
export function redrawAndFocus(selector) {
  redraw(() => focusOn(selector));
}
