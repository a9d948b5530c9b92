// What one finished game has earned: personal bests and milestones.

import { html, nothing } from "lit-html";
import { today } from "../../platform/clock.js";
import { t } from "../../ui/i18n.js";
import { playerName } from "../../ui/players.js";
import { Task } from "../../ui/task.js";
import { loadMilestones } from "./load.js";
import { medal } from "./medal.js";

/**
 * The live region is drawn while still empty, since a screen reader only reads out changes to one.
 * @param {{bests: PersonalBest[], milestones: Milestone[]} | undefined} found
 * @param {GameView["players"]} players
 */
function records(found, players) {
  const best = (/** @type {PersonalBest} */ { seat, previous }) =>
    html`<p class="personal-best" data-testid="personal-best">
      ${players.length > 1 ? t("result.bestOf", { name: playerName(players[seat]) }) : t("result.best")}
      <small>${t("result.bestBefore", { previous })}</small></p>`;
  const badge = (/** @type {Milestone} */ { id }) =>
    html`<a class="milestone-badge" data-testid="badge-${id}" href="#/milestones">${medal(id)}${t(`milestone.${id}`)}</a>`;
  return html`<div class="records" aria-live="polite">${found ? [found.bests.map(best), found.milestones.map(badge)] : nothing}</div>`;
}

/** @type {AddonForGame} */
export function recordsOnResult({ session, celebration }) {
  /** @type {Task<{bests: PersonalBest[], milestones: Milestone[]}>} As they stood when the game ended. */
  const found = new Task();
  session.watch(async (moved) => {
    if (moved) found.clear();
    if (!session.view?.over) return;
    const { id } = session.view;
    const hasJustEnded = moved && session.happened("ended");
    const earned = await found.run(async () => {
      const { bests, milestones, games } = await loadMilestones(today(), id);
      return { bests, milestones: milestones.filter(({ game }) => game !== null && games[game].id === id) };
    });
    if (hasJustEnded && earned?.bests.length && !session.closed) celebration.cheer("best", id);
  });
  return { inResult: ({ players }) => records(found.value, players) };
}
