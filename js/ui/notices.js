// Messages that outlive a screen: a storage warning, an update on offer, a save set aside.

import { html } from "lit-html";
import { iconButton } from "./controls.js";
import { redraw } from "./draw.js";
import { t } from "./i18n.js";

/** @type {Map<string, {text: () => string, action?: () => unknown}>} Functions, to follow the language. */
const notices = new Map();
/** @type {Set<string>} Those that the player has closed stay away until their cause has gone and come back. */
const dismissed = new Set();

/**
 * @param {string} id
 * @param {() => string} text
 * @param {() => unknown} [action] draws a button
 */
export function notify(id, text, action) {
  if (dismissed.has(id)) return;
  notices.set(id, { text, action });
  redraw();
}

/** @param {string} id */
export function withdraw(id) {
  dismissed.delete(id);
  if (notices.delete(id)) redraw();
}

export function drawNotices() {
  const dismiss = (/** @type {string} */ id) => {
    notices.delete(id);
    dismissed.add(id);
  };
  return [...notices].map(([id, { text, action }]) =>
    notice(`notice-${id}`, text(), [action?.(), iconButton("close", t("close"), () => dismiss(id))]),
  );
}

/** @type {(testId: string, text: string, buttons: unknown) => unknown} A bar under the top bar. */
export const notice = (testId, text, buttons) =>
  html`<div class="notice" role="alert" data-testid=${testId}><p>${text}</p> ${buttons}</div>`;
