// What the board and the result show only at a live table: the greetings, and whom the game waits for.

import { html, nothing } from "lit-html";
import { narrate } from "../../game/narration.js";
import { plainStatus } from "../../game/status-line.js";
import { button, iconButton, remark } from "../../ui/controls.js";
import { sentences, t } from "../../ui/i18n.js";
import { handOver } from "./actions.js";
import { greetingButtons } from "./greetings.js";
import { openTableDialog } from "./table-dialog.js";

/** @typedef {Readonly<import("./turn.js").LiveTurn>} LiveTurn */

/** @param {LiveTurn} turn */
export function tableBar({ room, table, hasSeat }) {
  return html`<div class="table-bar">
    ${hasSeat ? greetingButtons(room) : html`<p data-testid="role">${t(`live.role.${table.role}`)}</p>`}
    ${iconButton("friends", t("live.table"), () => openTableDialog(room), { testId: "table" })}
  </div>`;
}

/**
 * Nothing once the player has rolled, when the usual prompts apply.
 * @param {LiveTurn} turn
 */
export function tableStatus({ view, room, table, isMyTurn, missed, changes }) {
  if (isMyTurn && view.dice) return null;
  const news = sentences(missed || narrate(view.recap, view), changes);
  if (isMyTurn) {
    return html`<div class="status-line"><p data-testid="talk">${news} <strong class="your-turn" data-testid="your-turn">${t("live.yourTurn")}</strong></p></div>`;
  }
  const waiting = room.say(table.status) || narrate(view.prompt, view);
  if (table.status.length && room.may("hand_over")) {
    return html`<div class="status-line on-paper guide"><p data-testid="talk">${waiting}</p>
      ${button(t("live.handOver"), () => handOver(room, table), { kind: "small", testId: "hand-over" })}</div>`;
  }
  return plainStatus(null, sentences(room.say(table.standing), news, waiting));
}

/** @param {LiveTurn} turn */
export function resultNotes({ room, table, hasSeat }) {
  return html`${remark(room.say(table.standing))}
    <div role="status">${remark(room.say(table.status), { testId: "next-game" })}</div>
    ${hasSeat ? greetingButtons(room) : nothing}`;
}
