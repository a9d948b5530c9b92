import { html, nothing } from "lit-html";
import { iconButton } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { greetingBubble } from "../../ui/share.js";
import { standings } from "../../ui/standings.js";
import { playerName } from "../../ui/words.js";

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
