import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { iconButton } from "./controls.js";
import { closeDialog, dialog, openDialog } from "./dialog.js";
import { t } from "./i18n.js";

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
        <button class="button primary" data-testid="dialog-yes" @click=${() => closeDialog(true)}>${yes()}</button>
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
