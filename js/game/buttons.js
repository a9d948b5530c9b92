// The buttons that the page's dice and the score pad share.

import { html, nothing } from "lit-html";
import { closeDialog, openDialog } from "../app/dialog.js";
import { t } from "../app/i18n.js";
import { button } from "../components/controls.js";
import { icon } from "../components/icons.js";
import { settingChoices } from "../components/settings.js";

/** @typedef {Readonly<import("./turn.js").Turn>} Turn */

/** @param {Turn} turn */
export function confirmButton(turn) {
  return html`<button class="button confirm ${turn.mayConfirm ? "gold" : "on-felt"}" data-testid="confirm"
    ?disabled=${!turn.mayConfirm} @click=${() => turn.confirm()}>${t("game.confirm")}</button>`;
}

/** @param {Turn} turn */
export function coachButton(turn) {
  const { coach, view } = turn;
  if (!view.coachAllowed) return nothing;
  const off = coach.mode === "off";
  const label = t(off ? "setting.coach" : "coach.hint");
  return html`<button class="button on-felt hint ${off ? "off" : ""}" data-testid="hint" aria-label=${label} title=${label}
    aria-pressed=${off ? nothing : coach.showing} ?disabled=${!off && !turn.mayAskCoach}
    @click=${() => (off ? introduceCoach(turn) : coach.toggle())}>${icon("hint")}</button>`;
}

/** @param {Turn} turn */
async function introduceCoach(turn) {
  await openDialog(
    () => t("setting.coach"),
    () => html`<p>${t("coach.about")}</p>
      ${settingChoices("coach", "dialog")}
      <div class="buttons">${button(t("done"), () => closeDialog(true), { kind: "primary", testId: "dialog-yes" })}</div>`,
  );
  if (turn.coach.mode === "hint" && turn.mayAskCoach && !turn.coach.showing) turn.coach.toggle();
}
