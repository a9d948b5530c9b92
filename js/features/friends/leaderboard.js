import { html, nothing } from "lit-html";
import { ask } from "../../platform/python/engine.js";
import * as database from "../../platform/storage/database.js";
import { withHistory } from "../../platform/storage/history.js";
import { iconButton } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { playerName } from "../../ui/players.js";
import { greetingBubble } from "../../ui/share.js";
import { standings } from "../../ui/standings.js";

export async function storedBoards() {
  const replies = await database.values("replies");
  return replies.length ? withHistory((history, rows) => ask({ op: "boards", history, replies }, rows)) : [];
}

/**
 * @param {Leaderboard} board
 * @param {(name: string, codes: string[]) => void} [onRemove]
 */
export function leaderboard({ rows }, onRemove) {
  const players = rows.map((row, seat) => {
    const who = { ...row, seat, computer: null };
    const name = playerName(who);
    const remove = () => onRemove?.(name, row.removable);
    return {
      ...who,
      extras: html`${greetingBubble(row.greeting)}${row.code ? html`<a href="#/l/${row.code}">${t("challenge.compare")}</a>` : nothing}`,
      after: !onRemove
        ? nothing
        : row.removable.length
          ? iconButton("close", t("friends.removeRow", { name }), remove, { testId: "remove-row" })
          : html`<span class="icon-button"></span>`,
    };
  });
  return html`<div data-testid="leaderboard">${standings(players)}</div>`;
}
