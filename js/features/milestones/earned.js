// What games have earned: milestones, and on a result its personal bests too.

import { html, nothing, svg } from "lit-html";
import { today } from "../../platform/clock.js";
import { ask } from "../../platform/python/engine.js";
import * as database from "../../platform/storage/database.js";
import { withHistory } from "../../platform/storage/history.js";
import { t } from "../../ui/i18n.js";
import { playerName } from "../../ui/players.js";
import { Task } from "../../ui/task.js";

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

/**
 * A gaming chip with the milestone's picture, from index.html, on it.
 * @param {string} id
 */
export function medal(id) {
  const number = /^score_(\d+)/.exec(id)?.[1];
  return html`<svg class="medal" viewBox="-12 -12 48 48" aria-hidden="true">
    <circle class="medal-rim" cx="12" cy="12" r="23"></circle>
    <circle class="medal-notches" cx="12" cy="12" r="20.5" pathLength="36"></circle>
    <circle class="medal-face" cx="12" cy="12" r="17.5"></circle>
    <use class="medal-line" href="#medal-${id}-line"></use>
    <use class="medal-red" href="#medal-${id}-red"></use>
    ${number ? svg`<text x="12" y="17.5">${number}</text>` : nothing}
  </svg>`;
}

/**
 * Python says which few records its answer rests on, and is asked again with those.
 * @param {string} today
 * @param {string} [bestsOf] the id of the game whose personal bests are wanted too
 * @returns {Promise<Milestones & {games: Summary[]}>} with the games that its numbers stand for
 */
export function loadMilestones(today, bestsOf) {
  return withHistory(async (history, rows, games) => {
    const read = async (/** @type {string} */ id) => [id, (await database.get("games", id))?.record ?? null];
    const records = {};
    for (;;) {
      const answer = await ask({ op: "milestones", history, today, bestsOf, records }, rows);
      if (!answer.wanted.length) return { ...answer, games };
      Object.assign(records, Object.fromEntries(await Promise.all(answer.wanted.map(read))));
    }
  });
}
