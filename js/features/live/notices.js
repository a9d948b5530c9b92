// What a live table has to say above any of its screens.

import { html, nothing } from "lit-html";
import { button } from "../../ui/controls.js";
import { listed, sentences, t } from "../../ui/i18n.js";
import { notify, withdraw } from "../../ui/notices.js";
import { explain } from "../../ui/refusals.js";

let isActing = false;

/**
 * For an action that has no place of its own to show a refusal. A second tap finds the first at work, and is dropped.
 * @type {(room: import("./room.js").Room, action: LiveAction) => Promise<void>}
 */
export const attempt = async (room, action) => {
  if (isActing) return;
  isActing = true;
  withdraw("live");
  await room.act(action).catch((error) => notify("live", () => explain(error)));
  isActing = false;
};

/** @param {import("./room.js").Room} room */
export function tableNotices(room) {
  const table = room.view;
  if (!table) return nothing;
  const act = (/** @type {PlainAction["op"]} */ op) => () => attempt(room, { op });
  const rewriters = table.seats.filter(({ rewrote }) => rewrote).map(({ name }) => name);
  const offline = sentences(t("live.unreachable"), table.unsent && table.phase !== "lobby" && t("live.unsent"));
  return [
    table.unreachable ? notice("unreachable", offline, ["retry", () => room.tryAgain()]) : nothing,
    table.newer ? notice("newer", t("live.newer"), ["live.reload", () => location.reload()]) : nothing,
    table.setAside
      ? notice("set-aside", t("live.setAside", { count: table.setAside }), ["live.ok", act("acknowledge")])
      : nothing,
    rewriters.length ? notice("rewrote", t("live.rewrote", { names: listed(rewriters) })) : nothing,
    room.may("go_on") && table.phase !== "over"
      ? notice("later", t("live.later"), ["live.goThere", act("go_on")])
      : nothing,
  ];
}

/**
 * @param {string} id
 * @param {string} text
 * @param {[label: string, run: () => unknown]} [action]
 */
function notice(id, text, action) {
  return html`<div class="notice" role="alert" data-testid="notice-${id}"><p>${text}</p>
    ${action ? button(t(action[0]), action[1], { kind: "small" }) : nothing}</div>`;
}
