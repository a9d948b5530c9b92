// One modal dialog at a time, on the browser's own <dialog>, which keeps focus inside and gives it back.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { button, iconButton } from "./controls.js";
import { redraw } from "./draw.js";
import { t } from "./i18n.js";
import { leaveSpaceToTurn } from "./keyboard.js";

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
  leaveSpaceToTurn();
  dialog.done(answer);
  dialog = null;
  redraw();
}

/**
 * Asks before something that the player may regret. The safe answer has the focus.
 * @param {{title: () => string, body: () => unknown, yes: () => string, no?: () => string}} question
 */
export function confirmFirst({ title, body, yes, no = () => t("cancel") }) {
  return openDialog(
    title,
    () => html`<div>${body()}</div>
      <div class="buttons">
        <button class="button" data-testid="dialog-no" autofocus @click=${() => closeDialog()}>${no()}</button>
        ${button(yes(), () => closeDialog(true), { kind: "primary", testId: "dialog-yes" })}
      </div>`,
  );
}

export function drawDialog() {
  if (!dialog) return nothing;
  const onBackdrop = (/** @type {Event} */ event) => event.target === event.currentTarget && closeDialog();
  return keyed(
    dialog,
    html`<dialog aria-labelledby="dialog-title" @cancel=${() => closeDialog()} @pointerdown=${onBackdrop}>
      <div class="dialog-body">
        <div class="dialog-head">
          <h2 id="dialog-title">${dialog.title()}</h2>
          ${iconButton("close", t("close"), () => closeDialog())}
        </div>
        ${dialog.body()}
      </div>
    </dialog>`,
  );
}
