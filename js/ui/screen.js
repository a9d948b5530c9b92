// Which screen is showing, how an address leads to one, and how to go to another.

import { html } from "lit-html";
import { fragmentIn, parseAddress } from "./addresses.js";
import { homeLink } from "./controls.js";
import { closeDialog } from "./dialog.js";
import { redraw } from "./draw.js";
import { t } from "./i18n.js";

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
    history.replaceState(null, "", `#/${route}`);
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

/** @param {Record<string, ScreenForRoute>} routes by the first word of the address */
export function startRouter(routes) {
  // An app that encodes the "#" after our "?openExternalBrowser=1" leaves the route in the query.
  const strayed = location.hash.length < 2 && fragmentIn(location.search);
  if (strayed) history.replaceState(null, "", location.pathname + strayed);
  const follow = () => {
    const { name, route } = parseAddress(location.hash);
    show(() => (Object.hasOwn(routes, name) ? routes[name](route) : unknownRoute()));
  };
  addEventListener("hashchange", follow);
  follow();
}

/** @returns {AppScreen} */
function unknownRoute() {
  return {
    title: () => t("app.name"),
    draw: () =>
      html`<section class="card"><p role="alert">${t("route.unknown")}</p><div class="buttons">${homeLink()}</div></section>`,
  };
}

/** Whether there is room for everyone's sheets side by side. The shell then sets the class "roomy". */
export const roomy = matchMedia("(min-width: 900px) and (min-height: 600px)");
