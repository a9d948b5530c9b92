// The buttons that the page's dice and the score pad share.

import { html, nothing } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { button } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { t } from "../ui/i18n.js";
import { icon } from "../ui/icons.js";
import { keyCap } from "../ui/keyboard.js";
import { settingChoices } from "../widgets/settings.js";

/** @typedef {Readonly<import("./turn.js").Turn>} Turn */

/** @param {Turn} turn */
export function rollButton(turn) {
  const { view, hand } = turn;
  const count = view.dice && view.rollsLeft && turn.isOurs ? view.dice.length - hand.held.length : 0;
  const label = !count ? t("game.roll") : hand.held.length ? t("game.reroll", { count }) : t("move.rerollAll");
  const dots = Array.from(
    { length: view.rules.rolls },
    (_, roll) => html`<i class=${roll < view.rollsLeft ? "left" : ""}></i>`,
  );
  const classes = {
    "on-felt": Boolean(hand.chosen),
    gold: !hand.chosen,
    resting: hand.isResting,
    pointed: Boolean(view.lesson) && turn.mayRoll,
  };
  return html`<button class="button roll ${classMap(classes)}" data-testid="roll" data-rolls-left=${view.rollsLeft}
    ?disabled=${!turn.mayRoll} aria-disabled=${hand.tumbling.length > 0 || nothing} aria-keyshortcuts="Space" @click=${() => turn.roll()}>
    <span>${label}</span> <span class="rolls-left" role="img" aria-label=${t("say.rollsLeft", { count: view.rollsLeft })}>${dots}</span>
    ${keyCap(t("keys.space"))}
  </button>`;
}

/** @param {Turn} turn */
export function confirmButton(turn) {
  return html`<button class="button confirm ${turn.mayConfirm ? "gold" : "on-felt"} ${turn.view.lesson && turn.mayConfirm ? "pointed" : ""}" data-testid="confirm"
    ?disabled=${!turn.mayConfirm} @click=${() => turn.confirm()}>${t("game.confirm")}${keyCap("Enter")}</button>`;
}

/** @param {Turn} turn */
export function coachButton(turn) {
  const { coach, view } = turn;
  if (!view.coachAllowed) return nothing;
  const off = coach.mode === "off";
  const label = t(off ? "setting.coach" : "coach.hint");
  return html`<button class="button on-felt hint ${off ? "off" : ""}" data-testid="hint" aria-label=${label} title=${label}
    aria-pressed=${off ? nothing : coach.showing} ?disabled=${!off && !turn.mayAskCoach}
    @click=${() => (off ? introduceCoach(turn) : turn.toggleHint())}>${icon("hint")}</button>`;
}

/** @param {Turn} turn */
async function introduceCoach(turn) {
  await openDialog(
    () => t("setting.coach"),
    () => html`<p>${t("coach.about")}</p>
      ${settingChoices("coach", "dialog")}
      <div class="buttons">${button(t("done"), () => closeDialog(true), { kind: "primary", testId: "dialog-yes" })}</div>`,
  );
  if (turn.coach.mode === "hint" && turn.mayAskCoach && !turn.coach.showing) turn.toggleHint();
}
