// Below the score pad's sheet: dice to enter, or a box's points to pick.

import { html, nothing } from "lit-html";
import { coachButton, confirmButton } from "../../game/buttons.js";
import { button, checkbox, iconButton, textField } from "../../ui/controls.js";
import { diceTray } from "../../ui/dice.js";
import { t } from "../../ui/i18n.js";
import { boxName } from "../../ui/words.js";
import { openPlayers } from "./players.js";

/** @import { Writable } from "../../protocol" */
/** @typedef {Readonly<import("../../game/turn.js").Turn>} Turn */

/** @param {Turn} turn */
export function padControls(turn) {
  const { session, pad } = turn;
  const history = html`${iconButton("undo", t("pad.undo"), () => turn.undo.retrace("undo"), { testId: "undo", disabled: !session.may("undo") })}
    ${iconButton("redo", t("pad.redo"), () => turn.undo.retrace("redo"), { testId: "redo", disabled: !session.may("redo") })}
    ${iconButton("friends", t("pad.players"), () => openPlayers(session), { testId: "players" })}`;
  return html`${pad.pickable ? pointsPicker(turn, pad.pickable) : diceEntry(turn)}
    <div class="turn-buttons">
      ${
        pad.correcting === null
          ? html`${history}${coachButton(turn)}`
          : html`${button(t("cancel"), () => pad.correct(null), { kind: "on-felt", testId: "cancel-correction" })}
            ${turn.hand.chosen ? pointsField(turn) : nothing}`
      }
      ${confirmButton(turn)}
    </div>`;
}

/** @param {Turn} turn */
function diceEntry(turn) {
  const { view, hand, session, pad } = turn;
  const disabled = !pad.takesDice;
  const tray = diceTray({
    dice: pad.shownDice,
    held: pad.everyRoll && view.rollsLeft && !pad.entry.complete ? hand.held : [],
    advised: turn.coach.hint.value?.moves[0].held,
    enabled: pad.everyRoll && session.may("hold") && !pad.entry.text,
    onToggle: (die) => turn.toggle(die),
  });
  return html`<div class="entered">${tray}${pad.entry.field({ disabled, fewerAllowed: pad.everyRoll })}</div>
    ${pad.entry.keypad(disabled)}`;
}

/**
 * @param {Turn} turn
 * @param {Writable[string]} values
 */
function pointsPicker(turn, values) {
  const { hand, pad } = turn;
  const chip = (/** @type {number} */ points) =>
    html`<button class="chip" data-testid="points-${points}" aria-pressed=${pad.points === String(points)}
      @click=${() => pad.pick({ points: String(points) })}>${points}</button>`;
  const label = pointsLabel(turn);
  const fiveAlike = { label: t("pad.fiveAlike"), checked: pad.fiveAlike, testId: "five-alike" };
  return html`<div class="points-picker" role="group" aria-label=${label}>
    <div class="chips">${(pad.marksFiveAlike ? values.fiveAlike : values.points).map(chip)}</div>
    <div class="picker-row">
      ${pad.correcting === null ? pointsField(turn) : nothing}
      ${values.fiveAlike.length ? checkbox(fiveAlike, (checked) => pad.pick({ fiveAlike: checked })) : nothing}
      ${button(t("pad.enterDice"), () => hand.choose(null), { kind: "on-felt small", testId: "enter-dice" })}
    </div>
  </div>`;
}

/** @param {Turn} turn */
function pointsField(turn) {
  const field = { label: pointsLabel(turn), value: turn.pad.points, placeholder: t("pad.points"), bare: true };
  const onKey = (/** @type {KeyboardEvent} */ event) => event.key === "Enter" && turn.confirm();
  return html`<div class="points-field" @keydown=${onKey}>
    ${textField({ ...field, testId: "points-text" }, (points) => turn.pad.typePoints(points))}
  </div>`;
}

/** @param {Turn} turn */
function pointsLabel({ view, hand }) {
  return t("pad.pointsFor", { box: boxName(view.rules.spec, hand.chosen ?? "") });
}
