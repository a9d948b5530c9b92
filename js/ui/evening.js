// An evening's standings, and the choice of how many games it has.

import { html, nothing } from "lit-html";
import { catalog } from "../release.js";
import { choices } from "./controls.js";
import { t } from "./i18n.js";
import { icon } from "./icons.js";
import { seatTag } from "./players.js";

/** More wins than this are one crown and a number. */
const MOST_CROWNS = 3;

/** @param {Evening} evening */
export function eveningStandings({ standings }) {
  const crowns = (/** @type {number} */ count) =>
    count > MOST_CROWNS ? [icon("crown"), count] : Array.from({ length: count }, () => icon("crown"));
  const row = (/** @type {EveningStanding} */ player) =>
    html`<li class=${player.place === 1 ? "first" : ""} data-testid="standing" data-total=${player.points} data-wins=${player.wins}>
      <span class="place" role="img" aria-label=${t("result.place", player)}>${player.place}</span>
      ${seatTag(player)}${player.headStart ? html`<small class="given">${t("handicap.headStartOf", { points: player.headStart })}</small>` : nothing}
      <span class="wins" role="img" aria-label=${t("evening.wins", { count: player.wins })}>${crowns(player.wins)}</span>
      <b>${player.points}<small>${t("evening.points")}</small></b>
    </li>`;
  return html`<ul class="evening-standings">${standings.map(row)}</ul>`;
}

/** @param {Evening} evening */
export const gamesPlayed = ({ played, planned, hasChampion }) =>
  t(planned > played && !hasChampion ? "evening.playedOf" : "evening.games", { count: played, planned });

/** @type {(games: number, onChange: (games: number) => unknown) => unknown} With 0 for no set number. */
export function lengthChoices(games, onChange) {
  const label = (/** @type {number} */ count) => (count ? String(count) : t("evening.open"));
  const values = [...new Set([0, ...catalog.eveningLengths, games])];
  return html`${choices({ name: "games", legend: t("evening.length"), values, label, value: games }, onChange)}${
    games ? html`<p class="note">${t("evening.length.about", { count: games })}</p>` : nothing
  }`;
}
