// What the board and the result show only at a live table.

import { html, nothing } from "lit-html";
import { describeEdits, describeLastTurn, describeLatestTurns, nameToMove } from "../../game/narration.js";
import { catalog } from "../../release.js";
import { button, iconButton, remark } from "../../ui/controls.js";
import { listed, sentences, t } from "../../ui/i18n.js";
import { greetingButtons } from "./greetings.js";
import { attempt } from "./notices.js";
import { handOver, openTableDialog } from "./table-dialog.js";

/** @typedef {Readonly<import("./turn.js").LiveTurn>} Turn */

/** @param {Turn} turn */
export function tableBar({ room, table, hasSeat }) {
  return html`<div class="table-bar">
    ${hasSeat ? greetingButtons(room) : html`<p data-testid="role">${t(`live.role.${table.role}`)}</p>`}
    ${iconButton("friends", t("live.table"), () => openTableDialog(room), { testId: "table" })}
  </div>`;
}

/**
 * Nothing once the player has rolled, when the usual prompts apply.
 * @param {Turn} turn
 */
export function tableStatus(turn) {
  const { view, session, room, table, absentee, isMyTurn } = turn;
  if (isMyTurn && view.dice) return null;
  const latest = !view.dice && (isMyTurn ? describeLatestTurns(view) : describeLastTurn(view));
  const news = sentences(turn.missed || latest, describeEdits(session.previous, view));
  if (isMyTurn) {
    return html`<div class="talk"><p data-testid="talk">${news} <strong class="your-turn" data-testid="your-turn">${t("live.yourTurn")}</strong></p></div>`;
  }
  if (absentee && room.may("hand_over")) {
    return html`<div class="talk on-paper guide"><p data-testid="talk">${t("live.stillAway", absentee)}</p>
      ${button(t("live.handOver"), () => handOver(room, absentee), { kind: "small", testId: "hand-over" })}</div>`;
  }
  const seconds = catalog.live.handOverWait / 1000;
  const waiting = absentee
    ? sentences(t("live.waitingFor", absentee), table.handOverAt && t("live.handOverLater", { seconds }))
    : t("prompt.computer", { name: nameToMove(view) });
  return html`<div class="talk"><p data-testid="talk">${sentences(ownStanding(turn), news, waiting)}</p></div>`;
}

/** @param {Turn} turn */
function ownStanding({ table }) {
  const by = table.seats[table.seats.find(({ me }) => me)?.handedOverBy ?? -1];
  return by ? t("live.role.handed_over", by) : table.role === "left" && t("live.role.left");
}

/** @param {Turn} turn */
export function tableNews(turn) {
  const { room, table } = turn;
  const waiting = table.next?.waiting;
  const wish = waiting?.length && t("live.wantRematch", { names: listed(waiting), count: waiting.length });
  return html`${remark(ownStanding(turn))}
    <div role="status">${remark(waiting && (wish || t("live.later")), { testId: "next-game" })}</div>
    ${turn.hasSeat ? greetingButtons(room) : nothing}`;
}

/** @param {Turn} turn */
export function rematchButton({ room, table }) {
  const waiting = table.next?.waiting;
  /** @type {["go_on" | "rematch", string]} */
  const [op, label] =
    waiting?.length === 0 ? ["go_on", "live.watchNext"] : ["rematch", waiting ? "live.joinRematch" : "result.rematch"];
  return room.may(op) ? button(t(label), () => attempt(room, { op }), { kind: "primary", testId: "rematch" }) : nothing;
}
