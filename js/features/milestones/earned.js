// What one finished game has earned: personal bests and milestones.

import { html, nothing } from "lit-html";
import { today } from "../../platform/clock.js";
import { ask } from "../../platform/python/engine.js";
import { withHistory } from "../../platform/storage/history.js";
import { listed, t } from "../../ui/i18n.js";
import { playerName } from "../../ui/players.js";
import { Task } from "../../ui/task.js";
import { medal } from "./medal.js";

/**
 * The live region is drawn while still empty, since a screen reader only reads out changes to one.
 * @param {Earned[]} earned
 * @param {GameView["players"]} players
 */
function records(earned, players) {
  const best = (/** @type {Earned} */ { seat, previousBest: previous }) =>
    previous === null
      ? nothing
      : html`<p class="personal-best" data-testid="personal-best">
      ${players.length > 1 ? t("result.bestOf", { name: playerName(players[seat]) }) : t("result.best")}
      <small>${t("result.bestBefore", { previous })}</small></p>`;
  const badge = (/** @type {string} */ id) => {
    const names = listed(
      earned.filter(({ milestones }) => milestones.includes(id)).map(({ seat }) => playerName(players[seat])),
    );
    return html`<a class="milestone-badge" data-testid="badge-${id}" href="#/milestones">${medal(id)}
      <span>${t(`milestone.${id}`)} ${earned.length > 1 ? html`<small>${names}</small>` : nothing}</span></a>`;
  };
  return html`<div class="records" aria-live="polite">${earned.map(best)}${[...new Set(earned.flatMap(({ milestones }) => milestones))].map(badge)}</div>`;
}

/** @type {AddonForGame} */
export function recordsOnResult({ session, celebration }) {
  /** @type {Task<Earned[]>} As they stood when the game ended. */
  const found = new Task();
  session.watch(async (moved) => {
    if (moved) found.clear();
    if (!session.view?.over) return;
    const { id } = session.view;
    const hasJustEnded = moved && session.happened("ended");
    const earned = await found.run(() =>
      withHistory((history, rows) => ask({ op: "earned_in", history, game: id, today: today() }, rows)),
    );
    const hasBest = earned?.some(({ previousBest }) => previousBest !== null);
    if (hasJustEnded && hasBest && !session.closed) celebration.cheer("best", id);
  });
  return { inResult: ({ players }) => records(found.value ?? [], players) };
}
