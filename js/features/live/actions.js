// A live table's actions that have no form of their own. A refusal is shown as a notice.

import { nothing } from "lit-html";
import { askHowToLeave } from "../../game/leaving.js";
import { preset } from "../../platform/rule-sets.js";
import { button } from "../../ui/controls.js";
import { redraw } from "../../ui/draw.js";
import { sentences, t } from "../../ui/i18n.js";
import { notify, withdraw } from "../../ui/notices.js";
import { explain } from "../../ui/refusals.js";

/** @import { Room } from "./room.js" */

/** @type {Set<string>} */
const underWay = new Set();

/** @type {(room: Room, action: LiveAction) => Promise<void>} A second tap, while the first is at work, is dropped. */
export async function attempt(room, action) {
  const name = JSON.stringify(action);
  if (underWay.has(name)) return;
  underWay.add(name);
  withdraw("live");
  await room.act(action).catch((error) => notify("live", () => explain(error)));
  underWay.delete(name);
  redraw();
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
  const how = await askHowToLeave({
    ...question,
    rules: room.view?.rules ?? preset(),
    mayStandIn: true,
    isOneself: true,
  });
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
