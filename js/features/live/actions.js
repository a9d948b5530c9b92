// What a player can do at a live table besides play, and the dialog that offers it. A refusal is shown as a notice.

import { html, nothing } from "lit-html";
import { askHowToLeave } from "../../game/leaving.js";
import { preset } from "../../platform/rule-sets.js";
import { button } from "../../ui/controls.js";
import { closeDialog, openDialog } from "../../ui/dialog.js";
import { sentences, t } from "../../ui/i18n.js";
import { notify, withdraw } from "../../ui/notices.js";
import { seatTag } from "../../ui/players.js";
import { explain } from "../../ui/refusals.js";
import { shareLink } from "../../ui/share.js";
import { settingChoices } from "../../widgets/settings.js";
import { greetingButtons } from "./greetings.js";

/** @import { Room } from "./room.js" */

let isActing = false;

/** @type {(room: Room, action: LiveAction) => Promise<void>} A second tap, while the first is at work, is dropped. */
export async function attempt(room, action) {
  if (isActing) return;
  isActing = true;
  withdraw("live");
  await room.act(action).catch((error) => notify("live", () => explain(error)));
  isActing = false;
}

/** @type {(room: Room, offered: TableButton | null | undefined, look: Parameters<typeof button>[2]) => unknown} */
export function tableButton(room, offered, look) {
  if (!offered) return nothing;
  const { label, op } = offered;
  return button(t(label), () => (op === "reload" ? location.reload() : attempt(room, { op })), look);
}

/** @param {Room} room */
export async function leave(room) {
  const question = { title: () => t("live.leave"), body: () => t("live.leave.about") };
  const how = await askHowToLeave({ ...question, rules: room.view?.rules ?? preset(), mayStandIn: true });
  if (how) attempt(room, { op: "quit", ...how });
}

/** @type {(room: Room, table: TableView) => Promise<void>} Goes on without the player whom the table waits for. */
export async function handOver(room, { awaited: name, rules = preset(), state }) {
  const title = () => t("live.handOver.title", { name });
  const body = () => sentences(t("live.handOver.about", { name }), t("leave.final"));
  const how = await askHowToLeave({ title, body, rules, mayStandIn: true });
  // If they come back and move while the question is open, the state has passed and this is refused.
  if (how && state) attempt(room, { op: "hand_over", after: state, ...how });
}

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
