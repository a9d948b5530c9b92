// What the board and the result show only at a live table.

import { html, nothing } from "lit-html";
import { catalog } from "../../release.js";
import { aside, button, iconButton } from "../../ui/controls.js";
import { listed, sentences, t } from "../../ui/i18n.js";
import { describeEdits, describeLastTurn, describeLatestTurns, nameToMove } from "../../ui/narration.js";
import { greetingButtons } from "./greetings.js";
import { attempt } from "./notices.js";
import { handOver, openTableDialog } from "./table-dialog.js";

/** @import { Company } from "./roster.js" */

/** @param {Readonly<Company>} company */
export function tableBar({ room, table, hasSeat }) {
  return html`<div class="table-bar">
    ${hasSeat ? greetingButtons(room) : html`<p data-testid="role">${t(`live.role.${table.role}`)}</p>`}
    ${iconButton("friends", t("live.table"), () => openTableDialog(room), { testId: "table" })}
  </div>`;
}

/**
 * Nothing once the player has rolled, when the usual prompts apply.
 * @param {Readonly<import("../../game/turn.js").Turn>} turn
 * @param {Readonly<Company>} company
 */
export function tableTalk({ view, session }, company) {
  const { room, table, absentee, isMyTurn } = company;
  if (isMyTurn && view.dice) return null;
  const latest = !view.dice && (isMyTurn ? describeLatestTurns(view) : describeLastTurn(view));
  const news = sentences(company.missed || latest, describeEdits(session.previous, view));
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
  return html`<div class="talk"><p data-testid="talk">${sentences(ownStanding(company), news, waiting)}</p></div>`;
}

/** @param {Readonly<Company>} company */
function ownStanding({ table }) {
  const by = table.seats[table.seats.find(({ me }) => me)?.handedOverBy ?? -1];
  return by ? t("live.role.handed_over", by) : table.role === "left" && t("live.role.left");
}

/** @param {Readonly<Company>} company */
export function tableNews(company) {
  const { room, table } = company;
  const waiting = table.next?.waiting;
  const wish = waiting?.length && t("live.wantRematch", { names: listed(waiting), count: waiting.length });
  return html`${aside(ownStanding(company))}
    <div role="status">${aside(waiting && (wish || t("live.later")), { testId: "next-game" })}</div>
    ${company.hasSeat ? greetingButtons(room) : nothing}`;
}

/** @param {Readonly<Company>} company */
export function rematchButton({ room, table }) {
  const waiting = table.next?.waiting;
  const [op, label] =
    waiting?.length === 0 ? ["go_on", "live.watchNext"] : ["rematch", waiting ? "live.joinRematch" : "result.rematch"];
  return room.may(op) ? button(t(label), () => attempt(room, { op }), { kind: "primary", testId: "rematch" }) : nothing;
}
