// Drawing, and where the focus goes after it. Any change of state asks for the whole page again; lit-html touches only
// what differs.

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

/** Moves the focus on if its control has been disabled or removed, which would strand a keyboard or screen reader. */
export function rescueFocus() {
  const focused = document.activeElement;
  if (focused !== document.body && !focused?.matches(":disabled")) return;
  const next = [".roll:enabled", ".pass-on.gold", ".board-sheet", "h1"]
    .map((place) => document.querySelector(place))
    .find(Boolean);
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}

/**
 * Gives the focus back to a control that was disabled for a moment, unless the player has gone elsewhere meanwhile.
 * @param {string} selector
 */
export function returnFocus(selector) {
  const control = document.querySelector(selector);
  if (document.activeElement?.matches("body, .board-sheet, .roll") && control instanceof HTMLElement)
    control.focus({ preventScroll: true });
}

/** @param {string} selector */
export function focusOn(selector) {
  /** @type {HTMLElement | null} */ (document.querySelector(selector))?.focus();
}
