// What a text was read as: its last turn, its players, and all that had to be assumed.

import { html, nothing } from "lit-html";
import { boxName } from "../../ui/box-words.js";
import { button, remark } from "../../ui/controls.js";
import { smallDice } from "../../ui/dice.js";
import { listed, t } from "../../ui/i18n.js";
import { nameTag, playerName } from "../../ui/players.js";
import { rulesName } from "../../ui/rules-names.js";

const MOST_NAMED = 3;

/** @param {GameText} game */
export function lastTurn({ lastTurn: turn, seats, rules }) {
  if (!turn) return nothing;
  const roll = (/** @type {TextRoll} */ { held, new: rolled }) =>
    html`<span class="typed-roll">${held.length ? html`<span class="part-held"><span class="visually-hidden">${t("paste.part.held")}</span>${smallDice(held)}</span>` : nothing}${smallDice(rolled)}</span>`;
  const written = turn.box && t("move.write", { box: boxName(rules, turn.box), points: turn.points });
  return html`<div class="last-turn" data-testid="last-turn">
    <p class="note">${t("paste.lastTurn", { name: playerName(seats[turn.seat]) })} <b>${written}</b></p>
    <div>${turn.rolls.map(roll)}</div>
  </div>`;
}

/** @param {GameText} game */
export function totals({ seats, rules }) {
  const lacking = (/** @type {string[]} */ boxes) =>
    boxes.length > MOST_NAMED
      ? t("paste.missing", { count: boxes.length })
      : t("paste.missingBoxes", { boxes: listed(boxes.map((box) => boxName(rules, box))) });
  const row = (/** @type {TextSeat} */ seat) => html`<li data-testid="typed-seat" data-total=${seat.total}>
    ${nameTag(seat)} <span class="note">${seat.missing.length ? lacking(seat.missing) : ""}</span> <b>${seat.total}</b></li>`;
  return html`<div><p class="note" data-testid="typed-rules"><bdi>${rulesName(rules)}</bdi></p>
    <ul class="typed-seats">${seats.map(row)}</ul></div>`;
}

/**
 * @param {GameText} game
 * @param {(text: string) => void} rewrite
 */
export function assumptions({ seats, guessed, stated, passedOver }, rewrite) {
  const finalOnly = seats.filter((seat) => seat.finalOnly).map(playerName);
  const line = (/** @type {TextLine} */ { number, text }) =>
    html`<li>${t("paste.line", { number })} <code>${text}</code></li>`;
  const guesses = () => html`<div class="remark typed-lines" data-testid="guessed">
    <p>${t("paste.guessed", { count: guessed.length })}</p>
    <ul>${guessed.map(line)}</ul>
    ${button(t("paste.state"), () => rewrite(stated), { kind: "small", testId: "state-holds" })}
  </div>`;
  return html`${remark(finalOnly.length && t("paste.finalOnly", { names: listed(finalOnly) }), { testId: "final-only" })}
    ${guessed.length ? guesses() : nothing}
    ${passedOver.length ? html`<div class="remark typed-lines" data-testid="passed-over"><p>${t("paste.passedOver")}</p><ul>${passedOver.map(line)}</ul></div>` : nothing}`;
}
