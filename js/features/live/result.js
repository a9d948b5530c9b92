// What the result shows only at a live table.

import { html, nothing } from "lit-html";
import { remark } from "../../ui/controls.js";
import { greetingButtons } from "./greetings.js";

/** @param {Readonly<import("./turn.js").LiveTurn>} turn */
export function resultNotes({ room, table, hasSeat }) {
  return html`${remark(room.say(table.standing))}
    <div role="status">${remark(room.say(table.status), { testId: "next-game" })}</div>
    ${hasSeat ? greetingButtons(room) : nothing}`;
}
