// Messages that outlive a screen: a storage warning, an update on offer, a save set aside.

import { redraw } from "./draw.js";

/** @typedef {{label: () => string, run: () => void, testId?: string}} NoticeAction */

/** @type {Map<string, {text: () => string, action?: NoticeAction}>} Texts are functions, to follow the language. */
export const notices = new Map();
/** @type {Set<string>} */
const dismissed = new Set();

/**
 * @param {string} id
 * @param {() => string} text
 * @param {NoticeAction} [action]
 */
export function notify(id, text, action) {
  if (dismissed.has(id)) return;
  notices.set(id, { text, action });
  redraw();
}

/**
 * The player has seen it, so it stays away until its cause has gone and come back.
 * @param {string} id
 */
export function dismiss(id) {
  notices.delete(id);
  dismissed.add(id);
  redraw();
}

/** @param {string} id */
export function withdraw(id) {
  dismissed.delete(id);
  if (notices.delete(id)) redraw();
}
