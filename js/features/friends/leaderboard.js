import { html, nothing } from "lit-html";
import { ask } from "../../platform/python/engine.js";
import { replies } from "../../platform/storage/collections.js";
import { storedRow } from "../../platform/storage/games.js";
import { myName } from "../../platform/storage/settings.js";
import { summaries } from "../../platform/storage/summaries.js";
import { iconButton } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { greetingBubble } from "../../ui/share.js";
import { standings } from "../../ui/standings.js";
import { playerName } from "../../ui/words.js";

/** @import { Leaderboard, Summary } from "../../protocol" */

/**
 * @param {string} board
 * @param {Summary[]} [finished] this device's games, if they are at hand
 */
export async function loadLeaderboard(board, finished) {
  const codes = (await replies(board)).map(({ code }) => code);
  const own = (finished ?? (await summaries("finished"))).filter((game) => game.board === board);
  const records = await Promise.all(own.map(async ({ id }) => (await storedRow(id)).record));
  return ask({ op: "leaderboard", codes, records, owner: myName() });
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
