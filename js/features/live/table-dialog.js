// All that can be done at a live table besides playing: inviting, leaving, and moving a seat or handing one over.

import { html, nothing } from "lit-html";
import { askHowToLeave } from "../../game/leave-question.js";
import { preset } from "../../platform/rule-sets.js";
import { button } from "../../ui/controls.js";
import { closeDialog, openDialog } from "../../ui/dialog.js";
import { sentences, t } from "../../ui/i18n.js";
import { seatTag } from "../../ui/seats.js";
import { shareLink } from "../../ui/share.js";
import { settingChoices } from "../../widgets/settings.js";

import { greetingButtons } from "./greetings.js";
import { attempt } from "./notices.js";

/** @import { Room } from "./room.js" */

/** @param {TableSeat} seat */
export function presence(seat, online = true) {
  if (seat.computer || !online) return nothing;
  const state = seat.playing === false ? "left" : seat.expected ? "expected" : seat.connected ? "here" : "away";
  return html`<span class="presence ${state}" data-testid="presence" data-state=${state}>${t(`live.presence.${state}`)}</span>`;
}

/** @param {Room} room */
export function openTableDialog(room) {
  const row = (/** @type {TableSeat} */ seat) =>
    html`<li>${seatTag(seat)}${seat.me ? html`<small>${t("live.you")}</small>` : nothing}${presence(seat, room.view?.online)}</li>`;
  const invite = () => shareLink("live.inviteToWatch", () => room.code, { route: "live" });
  const moveSeat = () =>
    shareLink("live.moveSeat", () => room.seatCode(), { route: "live", about: "live.moveSeat.about" });
  const body = () => html`<ol class="roster">${room.view?.seats.map(row)}</ol>
    ${room.view?.watchers ? html`<p class="note">${t("live.watchers", { count: room.view.watchers })}</p>` : nothing}
    ${room.may("greet") ? html`<div @click=${() => closeDialog()}>${greetingButtons(room, { explained: true })}</div>` : nothing}
    ${settingChoices("turnAlert", "dialog")}
    <div class="buttons even">
      ${button(t("live.inviteToWatch"), invite, { kind: "small", testId: "invite-more" })}
      ${room.may("offer_seat") ? button(t("live.moveSeat"), moveSeat, { kind: "small", testId: "move-seat" }) : nothing}
      ${room.may("quit") ? button(t("live.leave"), () => leave(room), { kind: "small", testId: "quit" }) : nothing}
    </div>`;
  return openDialog(() => t("live.table"), body);
}

/** @param {Room} room */
async function leave(room) {
  const how = await askHowToLeave({
    title: () => t("live.leave"),
    body: () => t("live.leave.about"),
    rules: room.view?.rules ?? preset(),
    mayStandIn: true,
  });
  if (how) attempt(room, { op: "quit", ...how });
}

/**
 * @param {Room} room
 * @param {TableSeat} seat
 */
export async function handOver(room, { name }) {
  // If they come back and move while the question is open, this no longer applies.
  const after = room.view?.state;
  const body = () => sentences(t("live.handOver.about", { name }), t("leave.final"));
  const how = await askHowToLeave({
    title: () => t("live.handOver.title", { name }),
    body,
    rules: room.view?.rules ?? preset(),
    mayStandIn: true,
  });
  if (how && after) attempt(room, { op: "hand_over", after, ...how });
}
