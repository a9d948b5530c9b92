import { html, nothing } from "lit-html";
import { ask } from "../../platform/python/engine.js";
import * as database from "../../platform/storage/database.js";
import { withHistory } from "../../platform/storage/history.js";
import { t } from "../../ui/i18n.js";
import { greetingBubble } from "../../ui/share.js";
import { sameDiceRanking } from "../../ui/standings.js";

export async function storedBoards() {
  const replies = await database.values("replies");
  return withHistory((history, rows) => ask({ op: "boards", history, replies }, rows));
}

/**
 * @param {Leaderboard} board
 * @param {(name: string, codes: string[]) => void} [onRemove]
 */
export function leaderboard({ rows }, onRemove) {
  const players = rows.map((row, seat) => {
    const compare = row.code ? html`<a href="#/l/${row.code}">${t("challenge.compare")}</a>` : nothing;
    return { ...row, seat, computer: null, extras: html`${greetingBubble(row.greeting)}${compare}` };
  });
  return sameDiceRanking(players, onRemove);
}
