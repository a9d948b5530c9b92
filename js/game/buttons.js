// The buttons that the page's dice and the score pad share.

import { html, nothing } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { t } from "../ui/i18n.js";
import { keyCap } from "../ui/keyboard.js";

/** @param {Turn} turn */
export function rollButton(turn) {
  const { view, selection } = turn;
  const count = view.dice && view.rollsLeft && view.personHere ? view.dice.length - selection.held.length : 0;
  const label = !count ? t("game.roll") : selection.held.length ? t("game.reroll", { count }) : t("move.rerollAll");
  const dots = Array.from(
    { length: view.rules.rolls },
    (_, roll) => html`<i class=${roll < view.rollsLeft ? "left" : ""}></i>`,
  );
  const classes = {
    "on-felt": Boolean(selection.chosen),
    gold: !selection.chosen,
    resting: selection.isRollPaused,
    pointed: Boolean(turn.parts.pointsAt?.roll),
  };
  return html`<button class="button roll ${classMap(classes)}" data-testid="roll" data-rolls-left=${view.rollsLeft}
    ?disabled=${!turn.mayRoll} aria-disabled=${selection.tumbling.length > 0 || nothing} aria-keyshortcuts="Space" @click=${() => turn.roll()}>
    <span>${label}</span> <span class="rolls-left" role="img" aria-label=${t("say.rollsLeft", { count: view.rollsLeft })}>${dots}</span>
    ${keyCap(t("keys.space"))}
  </button>`;
}

/** @param {Turn} turn */
export function confirmButton(turn) {
  return html`<button class="button confirm ${turn.mayConfirm ? "gold" : "on-felt"} ${turn.parts.pointsAt?.confirm ? "pointed" : ""}" data-testid="confirm"
    ?disabled=${!turn.mayConfirm} @click=${() => turn.confirm()}>${t("game.confirm")}${keyCap("Enter")}</button>`;
}

/** @param {Turn} turn */
export function addedButtons({ addons }) {
  return addons.map((addon) => addon.turnButton?.());
}
