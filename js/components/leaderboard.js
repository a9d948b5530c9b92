import { html, nothing } from "lit-html";
import { t } from "../app/i18n.js";
import { ask } from "../runtime/engine.js";
import { replies } from "../storage/collections.js";
import { greetingBubble } from "./share.js";
import { standings } from "./standings.js";

/** @import { Leaderboard } from "../runtime/protocol" */

/** @param {string} board */
export async function loadLeaderboard(board) {
  const codes = (await replies(board)).map(({ code }) => code);
  return ask({ op: "leaderboard", codes });
}

/** @param {Leaderboard} board */
export function leaderboard({ rows }) {
  const players = rows.map((row, seat) => ({
    ...row,
    seat,
    computer: null,
    role: row.code ? "friend" : "challenger",
    extras: html`${greetingBubble(row.greeting)}${row.code ? html`<a href="#/l/${row.code}">${t("challenge.compare")}</a>` : nothing}`,
  }));
  return html`<div data-testid="leaderboard">${standings(players)}</div>`;
}
