// What a live table has to say above any of its screens.

import { html, nothing } from "lit-html";
import { button } from "../../ui/controls.js";
import { sentences, t } from "../../ui/i18n.js";
import { tableButton } from "./actions.js";

/** @param {import("./room.js").Room} room */
export function tableNotices(room) {
  if (!room.view) return nothing;
  const { unreachable, unsent, phase, notices } = room.view;
  const offline = sentences(t("live.unreachable"), unsent && phase !== "lobby" && t("live.unsent"));
  const retry = button(t("retry"), () => room.tryAgain(), { kind: "small" });
  return [
    unreachable ? notice("unreachable", offline, retry) : nothing,
    notices.map(({ id, says, button }) => notice(id, room.say([says]), tableButton(room, button, { kind: "small" }))),
  ];
}

/** @type {(id: string, text: string, action: unknown) => unknown} */
const notice = (id, text, action) =>
  html`<div class="notice" role="alert" data-testid="notice-${id}"><p>${text}</p> ${action}</div>`;
