// The dialog of a live game: who is there, and the ways to invite, to move one's seat and to leave.

import { html, nothing } from "lit-html";
import { button } from "../../ui/controls.js";
import { closeDialog, openDialog } from "../../ui/dialog.js";
import { t } from "../../ui/i18n.js";
import { seatTag } from "../../ui/players.js";
import { shareLink } from "../../ui/share.js";
import { settingChoices } from "../../widgets/settings.js";
import { leave } from "./actions.js";
import { greetingButtons } from "./greetings.js";

/** @param {TableSeat} seat */
export function presence({ presence: state }) {
  if (!state) return nothing;
  return html`<span class="presence ${state}" data-testid="presence" data-state=${state}>${t(`live.presence.${state}`)}</span>`;
}

/** @param {import("./room.js").Room} room */
export function openTableDialog(room) {
  const row = (/** @type {TableSeat} */ seat) =>
    html`<li>${seatTag(seat)}${seat.me ? html`<small>${t("live.you")}</small>` : nothing}${presence(seat)}</li>`;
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
