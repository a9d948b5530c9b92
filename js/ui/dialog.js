// One modal dialog at a time, on the browser's own <dialog>, which keeps focus inside and gives it back.

import { redraw } from "./draw.js";

/** @type {{title: () => string, body: () => unknown, done: (answer: boolean) => void} | null} */
export let dialog = null;
const element = () => document.querySelector("dialog");

/**
 * @param {() => string} title
 * @param {() => unknown} body
 * @returns {Promise<boolean>} what `closeDialog` was given; false if the dialog was dismissed
 */
export function openDialog(title, body) {
  closeDialog();
  return new Promise((done) => {
    dialog = { title, body, done };
    redraw(() => dialog && !element()?.open && element()?.showModal());
  });
}

export function closeDialog(answer = false) {
  if (!dialog) return;
  element()?.close();
  dialog.done(answer);
  dialog = null;
  redraw();
}
