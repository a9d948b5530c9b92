// What the board and the result show only at a live table: the greetings, and whom the game waits for.

import { html, nothing } from "lit-html";
import { narrate } from "../../game/narration.js";
import { plainStatus } from "../../game/status-line.js";
import { button, iconButton, remark } from "../../ui/controls.js";
import { sentences, t } from "../../ui/i18n.js";
import { attempt, handOver } from "./actions.js";
import { greetingButtons } from "./greetings.js";
import { needsTapToRing } from "./ringing.js";
import { askForNextButton, openTableDialog } from "./table-dialog.js";

/** @typedef {Readonly<import("./turn.js").LiveTurn>} LiveTurn */

export const unreachableText = () => t(navigator.onLine ? "live.unreachable" : "live.offline");

/** @param {LiveTurn} turn */
export function tableBar(turn) {
  const { room, link, hasSeat, isMyTurn, tellsNext } = turn;
  const seated = () => {
    if (turn.table.unreachable) return html`<p role="status" data-testid="notice-unreachable">${unreachableText()}</p>`;
    return needsTapToRing() && !isMyTurn && turn.table.online
      ? button(t("live.tapToRing"), () => {}, { kind: "on-felt small", testId: "tap-to-ring" })
      : greetingButtons(room);
  };
  return html`<div class="table-bar">
    ${hasSeat ? seated() : watching(turn)}
    ${tellsNext ? nothing : link.passOnButton({ kind: "", asIcon: true })}
    ${iconButton("friends", t("live.table"), () => openTableDialog(room), { testId: "table" })}
  </div>`;
}

/** @param {LiveTurn} turn */
function watching({ room, table }) {
  return html`<p data-testid="role">${t(table.hasAsked ? "live.role.asked" : `live.role.${table.role}`)}</p>${askForNextButton(room, "on-felt small")}`;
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
  const step = room.may("hand_over")
    ? button(t("live.handOver"), () => handOver(room, table), { kind: "small", testId: "hand-over" })
    : room.may("nudge") &&
      button(t("live.nudge"), () => attempt(room, { op: "nudge" }), { kind: "small", testId: "nudge" });
  if (step) return html`<div class="status-line on-paper guide"><p data-testid="talk">${waiting}</p>${step}</div>`;
  return plainStatus(null, sentences(room.say(table.standing), news, waiting));
}

/** @param {LiveTurn} turn */
export function resultNotes({ room, table, hasSeat }) {
  return html`${remark(room.say(table.standing))}
    <div role="status">${remark(room.say(table.status), { testId: "next-game" })}</div>
    ${hasSeat && room.may("greet") ? greetingButtons(room) : askForNextButton(room, "small")}`;
}
