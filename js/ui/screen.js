// Which screen is showing, and how to go to another.

import { closeDialog } from "./dialog.js";
import { redraw } from "./draw.js";

/**
 * @typedef {object} Screen
 * @property {() => string} title
 * @property {() => unknown} draw
 * @property {() => unknown} [heading] in place of the title, in the top bar
 * @property {() => string} [layout] a class for the whole page; "reading" if not given
 * @property {() => unknown} [notices] the screen's own, under the top bar
 * @property {() => unknown} [tool] the screen's own button in the top bar
 * @property {() => void} [drawn] called after each drawing
 * @property {(event: KeyboardEvent) => void} [keydown]
 * @property {() => void} [close] called when the player leaves
 */

/** @type {Screen | undefined} */
export let screen;
/** The address that `screen` belongs to. */
let address = "";
/** Aborts when the player leaves `screen`. */
let stay = new AbortController();

/**
 * Gives a test of whether the player is still on this screen, to ask after any wait, before changing the address.
 * Back or a link changes the address at once, and the screen only a moment later.
 */
export function stillHere() {
  const { signal } = stay;
  return () => !signal.aborted && location.hash === address;
}

/** @param {() => void} cleanUp called when the player leaves this screen */
export function onLeaving(cleanUp) {
  stay.signal.addEventListener("abort", cleanUp);
}

/** @param {() => Screen} make runs once the last screen has been left, so that what it starts belongs to its own */
export function show(make) {
  const first = !screen;
  stay.abort();
  screen?.close?.();
  closeDialog();
  [stay, address] = [new AbortController(), location.hash];
  screen = make();
  redraw(() => {
    scrollTo(0, 0);
    // So that a screen reader says where it has arrived, and Tab starts from the top.
    if (!first) document.querySelector("h1")?.focus({ preventScroll: true });
  });
}

/** @param {string} route */
export function go(route, { replace = false } = {}) {
  if (replace) location.replace(`#/${route}`);
  else location.hash = `#/${route}`;
}

/**
 * Changes the address without changing the screen, so that a reload comes back to the same place.
 * @param {string} route
 */
export function setAddress(route) {
  // Even a change to the same address would cancel a Back that is under way.
  if (location.hash !== address || address === `#/${route}`) return;
  try {
    history.replaceState(history.state, "", `#/${route}`);
  } catch {
    // Safari refuses too many changes in a short time. A later call catches up.
  }
  address = location.hash;
}

/**
 * A link to share. Its query has LINE open the phone's own browser, where the player's games are.
 * @param {string} route
 */
export function linkTo(route) {
  return `${location.origin}${location.pathname}?openExternalBrowser=1#/${route}`;
}
