import { html, nothing } from "lit-html";
import { t } from "../app/i18n.js";
import { ask } from "../runtime/engine.js";
import { replies } from "../storage/collections.js";
import { storedRow } from "../storage/games.js";
import { myName } from "../storage/settings.js";
import { summaries } from "../storage/summaries.js";
import { iconButton } from "./controls.js";
import { greetingBubble } from "./share.js";
import { standings } from "./standings.js";
import { playerName } from "./words.js";

/** @import { Leaderboard, Summary } from "../runtime/protocol" */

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
