// The buttons that the page's dice and the score pad share.

import { html, nothing } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { boxName } from "../ui/box-words.js";
import { t } from "../ui/i18n.js";
import { keyCap } from "../ui/keyboard.js";
import { pressRoll } from "./gestures.js";
import { handToWrite, leadsToWriting, write } from "./made-hand.js";

/** @param {Turn} turn */
export function rollButton(turn) {
  const { view, selection } = turn;
  const count = view.dice && view.rollsLeft && view.personHere ? view.dice.length - selection.held.length : 0;
  const label = !count ? t("game.roll") : selection.held.length ? t("game.reroll", { count }) : t("move.rerollAll");
  const dots = Array.from(
    { length: view.rules.rolls },
    (_, roll) => html`<i class=${roll < view.rollsLeft ? "left" : ""}></i>`,
  );
  // Throwing all five away is never the lead while a made hand or a hint is on show.
  const throwsAway = turn.advice?.moves[0].held?.length !== 0 && Boolean(turn.advice) && !selection.held.length;
  const leads = !selection.chosen && !handToWrite(turn) && !throwsAway;
  const classes = {
    "on-felt": !leads,
    gold: leads,
    resting: selection.isRollPaused,
    pointed: Boolean(turn.parts.pointsAt?.roll),
  };
  return html`<button class="button roll ${classMap(classes)}" data-testid="roll" data-rolls-left=${view.rollsLeft}
    ?disabled=${!turn.mayRoll} aria-disabled=${selection.tumbling.length > 0 || nothing} aria-keyshortcuts="Space" @click=${() => turn.roll()}
    @pointerdown=${(/** @type {PointerEvent} */ event) => pressRoll(turn, event)}>
    <span>${label}</span> <span class="rolls-left" role="img" aria-label=${t("say.rollsLeft", { count: view.rollsLeft })}>${dots}</span>
    ${keyCap(t("keys.space"))}
  </button>`;
}

/**
 * It keeps its place and size when it offers a made hand, so that a second tap on Roll can't land on it.
 * @param {Turn} turn
 */
export function confirmButton(turn) {
  const made = handToWrite(turn)?.box;
  const isReady = turn.mayConfirm || Boolean(made);
  const leads = turn.mayConfirm || leadsToWriting(turn);
  const classes = {
    gold: leads,
    "on-felt": !leads,
    made: Boolean(made),
    pointed: Boolean(turn.parts.pointsAt?.confirm),
  };
  const label = made
    ? html`<span>${t("made.write", turn.view.offers[made])}</span> <small dir="auto">${boxName(turn.view.rules.spec, made)}</small>`
    : t("game.confirm");
  return html`<button class="button confirm ${classMap(classes)}" data-testid="confirm" data-usual=${t("game.confirm")}
    ?disabled=${!isReady} @click=${() => write(turn)}>${label}${keyCap("Enter")}</button>`;
}

/** @param {Turn} turn */
export function addedButtons({ addons }) {
  return addons.map((addon) => addon.turnButton?.());
}
