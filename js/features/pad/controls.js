// Below the score pad's sheet: dice to enter, or a box's points to pick.

import { html, nothing } from "lit-html";
import { addedButtons, confirmButton } from "../../game/buttons.js";
import { boxName } from "../../ui/box-words.js";
import { button, checkbox, iconButton, rerollChoices, textField } from "../../ui/controls.js";
import { diceTray } from "../../ui/dice.js";
import { t } from "../../ui/i18n.js";
import { openPlayers } from "./players.js";
import { undoOrRedo } from "./undo.js";

/** @typedef {Readonly<import("./turn.js").PadTurn>} PadTurn */

/** @param {PadTurn} turn */
export function padControls(turn) {
  const { session, pad } = turn;
  const history = html`${iconButton("undo", t("pad.undo"), () => undoOrRedo(session, "undo"), { testId: "undo", disabled: !session.may("undo") })}
    ${iconButton("redo", t("pad.redo"), () => undoOrRedo(session, "redo"), { testId: "redo", disabled: !session.may("redo") })}
    ${iconButton("friends", t("pad.players"), () => openPlayers(session), { testId: "players" })}`;
  return html`${pad.pickable ? pointsPicker(turn, pad.pickable) : diceEntry(turn)}
    <div class="turn-buttons">
      ${
        pad.correcting === null
          ? html`${history}${addedButtons(turn)}`
          : html`${button(t("cancel"), () => pad.correct(null), { kind: "on-felt", testId: "cancel-correction" })}
            ${turn.selection.chosen ? pointsField(turn) : nothing}`
      }
      ${confirmButton(turn)}
    </div>`;
}

/** @param {PadTurn} turn */
function diceEntry(turn) {
  const { view, selection, session, pad } = turn;
  const disabled = !pad.takesDice;
  const tray = diceTray({
    dice: pad.shownDice,
    allAlike: turn.hand.fiveAlike,
    held: pad.everyRoll && view.rollsLeft && !pad.dice.complete ? selection.held : [],
    advised: turn.advice?.moves[0].held,
    enabled: pad.everyRoll && session.may("hold") && !pad.dice.text,
    onToggle: (die) => turn.toggle(die),
  });
  return html`<div class="entered">${tray}${pad.dice.field({ disabled, fewerAllowed: pad.everyRoll })}</div>
    ${pad.dice.keypad(disabled)}`;
}

/**
 * @param {PadTurn} turn
 * @param {Writable[string]} values
 */
function pointsPicker(turn, values) {
  const { selection, pad } = turn;
  const chip = (/** @type {number} */ points) =>
    html`<button class="chip" data-testid="points-${points}" aria-pressed=${pad.points === String(points)}
      @click=${() => pad.pick({ points: String(points) })}>${points}</button>`;
  const label = pointsLabel(turn);
  const fiveAlike = { label: t("pad.fiveAlike"), checked: pad.marksFiveAlike, testId: "five-alike" };
  return html`<div class="points-picker" role="group" aria-label=${label}>
    <div class="chips">${(pad.fiveAlike && pad.marksFiveAlike ? values.fiveAlike : values.points).map(chip)}</div>
    <div class="picker-row">
      ${pad.correcting === null ? pointsField(turn) : nothing}
      ${values.fiveAlike.length ? checkbox(fiveAlike, (checked) => pad.pick({ fiveAlike: checked })) : nothing}
      ${button(t("pad.enterDice"), () => selection.choose(null), { kind: "on-felt small", testId: "enter-dice" })}
    </div>
  </div>`;
}

/** @param {PadTurn} turn */
function pointsField(turn) {
  const field = { label: pointsLabel(turn), value: turn.pad.points, placeholder: t("pad.points"), bare: true };
  const onKey = (/** @type {KeyboardEvent} */ event) => event.key === "Enter" && turn.confirm();
  return html`<div class="points-field" @keydown=${onKey}>
    ${textField({ ...field, testId: "points-text" }, (points) => turn.pad.typePoints(points))}
  </div>`;
}

/** @param {PadTurn} turn */
function pointsLabel({ view, selection }) {
  return t("pad.pointsFor", { box: boxName(view.rules.spec, selection.chosen ?? "") });
}

/** @param {PadTurn} turn */
export function rerollsForCoach({ view, pad, addons }) {
  if (view.dice) return nothing;
  return rerollChoices(view.rules.rolls, pad.rerolls, (count) => {
    pad.setRerolls(count);
    for (const addon of addons) addon.onChoice?.();
  });
}

/** @param {PadTurn} turn */
export function resultControls({ session }) {
  if (!session.may("correct")) return nothing;
  const step = (/** @type {"undo" | "redo"} */ op) =>
    session.may(op) ? button(t(`pad.${op}`), () => undoOrRedo(session, op), { kind: "plain", testId: op }) : nothing;
  return html`<div class="buttons quiet">
    ${step("undo")} ${step("redo")}
    ${button(t("stats.rename"), () => openPlayers(session), { kind: "plain", testId: "players" })}
    <p class="note">${t("pad.tapToCorrect")}</p>
  </div>`;
}
