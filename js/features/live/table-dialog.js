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
import { NameForm } from "./name-form.js";

/** @import { Room } from "./room.js" */

/** @param {TableSeat} seat */
export function presence({ presence: state }) {
  if (!state) return nothing;
  return html`<span class="presence ${state}" data-testid="presence" data-state=${state}>${t(`live.presence.${state}`)}</span>`;
}

/** @type {(room: Room, titleKey: string) => unknown} */
export function shareWhole(room, titleKey) {
  const holdings = room.view?.holdings;
  return shareLink(titleKey, () => room.linkCode({ whole: true }), {
    route: "live",
    onSent: () => room.noteShared(holdings),
  });
}

/** @type {(room: Room, kind: string) => unknown} */
export function moveSeatButton(room, kind) {
  const move = () => shareLink("live.moveSeat", () => room.seatCode(), { route: "live", about: "live.moveSeat.about" });
  return room.may("offer_seat") ? button(t("live.moveSeat"), move, { kind, testId: "move-seat" }) : nothing;
}

/** @type {(room: Room, kind: string) => unknown} */
export function askForNextButton(room, kind) {
  const ask = () => {
    const form = new NameForm();
    /** @type {import("./name-form.js").Use} */
    const use = (who) => room.act({ op: "ask_for_next", ...who }).then(() => closeDialog());
    openDialog(
      () => t("live.askForNext"),
      () => form.draw(t("live.join"), use, room.view?.seats),
    );
  };
  return room.may("ask_for_next") ? button(t("live.askForNext"), ask, { kind, testId: "ask-for-next" }) : nothing;
}

export function trustLink() {
  const body = () => html`<p data-testid="privacy">${t("live.privacy")}</p><p>${t("live.fairness")}</p>`;
  return button(t("live.trust"), () => openDialog(() => t("live.trust"), body), { kind: "plain", testId: "trust" });
}

/** @param {Room} room */
export function openTableDialog(room) {
  const row = (/** @type {TableSeat} */ seat) =>
    html`<li>${seatTag(seat)}${seat.me ? html`<small>${t("live.you")}</small>` : nothing}${presence(seat)}</li>`;
  const invite = () => shareWhole(room, "live.shareWhole");
  const body = () => html`<ol class="roster">${room.view?.seats.map(row)}</ol>
    ${room.view?.watchers ? html`<p class="note">${t("live.watchers", { count: room.view.watchers })}</p>` : nothing}
    ${room.may("greet") ? html`<div @click=${() => closeDialog()}>${greetingButtons(room, { explained: true })}</div>` : nothing}
    ${settingChoices("turnAlert", "dialog")}
    <div class="buttons even">
      ${button(t("live.shareWhole"), invite, { kind: "small", testId: "invite-more" })}
      ${moveSeatButton(room, "small")}
      ${room.may("quit") ? button(t("live.leave"), () => leave(room), { kind: "small", testId: "quit" }) : nothing}
    </div>
    ${trustLink()}`;
  return openDialog(() => t("live.table"), body);
}
