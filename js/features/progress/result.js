// On a result: each person's accuracy, and what the game did to their rank.

import { html, nothing } from "lit-html";
import { ask } from "../../platform/python/engine.js";
import { onReviewEnded, reviewSome } from "../../platform/reviews/background.js";
import { withHistory } from "../../platform/storage/history.js";
import { redraw } from "../../ui/draw.js";
import { inPercent, signed, t } from "../../ui/i18n.js";
import { playerName } from "../../ui/players.js";
import { Task } from "../../ui/task.js";
import { rankBadge } from "./rank.js";

/** @type {AddonForGame} */
export function rankOnResult({ session }) {
  /** @type {Task<RankChange[]>} */
  const changes = new Task();
  /** A review that has ended with nothing, as under rules that aren't solved, isn't waited for. */
  let hasEnded = false;
  /** @type {RankChange[]} What is known while the games before this one are still being reviewed. */
  let early = [];
  /** @type {(game: string, signal: AbortSignal) => Promise<RankChange[]>} */
  const whenSettled = async (game, signal) => {
    const { found, due } = await withHistory(async (history, rows, games) => {
      const found = await ask({ op: "rank_changes", history, game }, rows);
      return { found, due: [...new Set(found.flatMap(({ waitsFor }) => waitsFor))].map((number) => games[number]) };
    });
    if (!due.length) return found;
    early = found.map((each) => (each.waitsFor.length ? { ...each, says: "pending" } : each));
    redraw();
    const done = await reviewSome(due, { stopped: () => signal.aborted || session.closed });
    return done ? whenSettled(game, signal) : found;
  };
  const load = () => {
    const { id, over } = session.view ?? {};
    early = [];
    if (id && over) changes.run((signal) => whenSettled(id, signal));
  };
  session.watch((moved) => {
    if (moved) changes.clear();
    hasEnded &&= !moved;
    load();
  });
  return {
    close: onReviewEnded((id) => {
      if (id !== session.view?.id) return;
      hasEnded = true;
      load();
    }),
    inResult({ players }) {
      const hasGivenUp = hasEnded && !changes.pending;
      const all = changes.pending && early.length ? early : (changes.value ?? []);
      const shown = all.filter(({ accuracy, says }) => accuracy !== null || (says === "pending" && !hasGivenUp));
      const note = all.some(({ says }) => says === "noRolls")
        ? html`<p class="note">${t("rank.says.noRolls")}</p>`
        : nothing;
      const name = (/** @type {number} */ seat) => (players.length > 1 ? playerName(players[seat]) : "");
      return html`<div class="rank-changes" aria-live="polite">${shown.map((each) => row(each, name(each.seat), players[each.seat].key))}${note}</div>`;
    },
  };
}

/**
 * @param {RankChange} change
 * @param {string} name empty for someone alone
 * @param {string} who their key
 */
function row({ accuracy, says, rank, gained }, name, who) {
  const words = t(says === "same" && !gained ? "rank.says.unchanged" : `rank.says.${says}`, {
    change: signed(gained, 1),
  });
  const counts = ["first", "up", "down", "same"].includes(says);
  return html`<a data-testid="rank-change" data-says=${says} href="#/stats?${new URLSearchParams({ who })}">
    <span class="two-lines"><small><bdi>${name || t("stats.accuracy")}</bdi></small>
      <b data-testid="result-accuracy">${name ? html`<span class="visually-hidden">${t("stats.accuracy")}</span> ` : nothing}${accuracy === null ? "…" : inPercent(accuracy)}</b></span>
    <small class="says">${words}${counts && rank?.gamesToSure ? html` <i>${t("rank.provisional")}</i>` : nothing}</small>
    ${rank && says !== "pending" ? rankBadge(rank) : nothing}</a>`;
}
