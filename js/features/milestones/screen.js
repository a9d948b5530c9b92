// What the one who is playing has earned, and what is still to earn.

import { html } from "lit-html";
import { onNewDay, today } from "../../platform/clock.js";
import { ask } from "../../platform/python/engine.js";
import { playerKey } from "../../platform/storage/directory.js";
import { onGamesChanged } from "../../platform/storage/events.js";
import { withHistory } from "../../platform/storage/history.js";
import { formatDate, t } from "../../ui/i18n.js";
import { Task } from "../../ui/task.js";
import { whoPlays } from "../../widgets/who-plays.js";
import { medal } from "./medal.js";

/** @returns {AppScreen} */
export function milestonesScreen() {
  const load = () =>
    withHistory(async (history, rows, games) => {
      return { milestones: await ask({ op: "milestones", history, person: playerKey(), today: today() }, rows), games };
    });
  const loaded = new Task(load).rerunOn(onGamesChanged, onNewDay);
  return {
    title: () => t("milestones"),
    tool: whoPlays,
    draw: () => loaded.drawCards(({ milestones, games }) => showcase(milestones, games)),
  };
}

/**
 * @param {Milestone[]} milestones
 * @param {Summary[]} games
 */
function showcase(milestones, games) {
  const tally = { earned: milestones.filter(({ game }) => game !== null).length, all: milestones.length };
  return html`<div class="milestone-tally">
      <p data-testid="milestones-earned">${t("milestones.tally", tally)}</p>
      <progress aria-hidden="true" max=${tally.all} value=${tally.earned}></progress>
    </div>
    <ul class="milestones">${milestones.map((each) => tile(each, each.game === null ? null : games[each.game]))}</ul>
    <p class="milestones-note">${t("milestones.note")}</p>`;
}

/**
 * @param {Milestone} milestone
 * @param {Summary | null} game that earned it
 */
function tile({ id, progress }, game) {
  const level = /^beat_(\w+)/.exec(id)?.[1];
  const earnedIn = (/** @type {Summary} */ earner) => html`<a class="milestone-state" href="#/game/${earner.id}">
    <b>${formatDate(earner.updated)}</b></a>`;
  const howFar =
    progress &&
    html`<span>${progress.reached} / ${progress.goal}</span>
      <progress aria-hidden="true" max=${progress.goal} value=${progress.reached}></progress>`;
  const stillToEarn = html`<div class="milestone-state">
    <span class=${progress ? "visually-hidden" : ""}>${t("milestones.notYet")}</span> ${howFar}</div>`;
  return html`<li class="milestone ${game ? "earned" : ""}" data-testid="milestone-${id}">
    ${medal(id)}
    <h2>${t(`milestone.${id}`)}</h2>
    <p>${level ? t("milestone.beat.takes", { computer: t(`computer.${level}`) }) : t(`milestone.${id}.takes`)}</p>
    ${game ? earnedIn(game) : stillToEarn}
  </li>`;
}
