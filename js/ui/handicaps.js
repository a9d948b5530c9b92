// A head start, or hints of one's own: choosing them, and saying who has them.

import { html, nothing } from "lit-html";
import { catalog } from "../release.js";
import { checkbox, select } from "./controls.js";
import { listed, t } from "./i18n.js";
import { playerName, seatTag } from "./players.js";

/** @param {Handicap} player */
const handicapWords = ({ headStart, hints }) => [
  ...(headStart ? [t("handicap.headStartOf", { points: headStart })] : []),
  ...(hints ? [t("handicap.ownHints")] : []),
];

/** @param {Who[]} players for a line about each who has any */
export const handicapLines = (players) =>
  players
    .filter((player) => players.length > 1 && !player.computer && handicapWords(player).length)
    .map((player) => t("labelled", { label: playerName(player), text: listed(handicapWords(player)) }));

/** @param {Who[]} players */
export function handicapNote(players) {
  const lines = handicapLines(players);
  return lines.length ? html`<p class="note handicap-note" data-testid="handicaps">${lines.join(" · ")}</p>` : nothing;
}

/**
 * @template {Who} T
 * @param {T[]} players
 * @param {(player: T, handicap: Handicap) => unknown} onChange
 */
export function handicapChoices(players, onChange) {
  const people = players.filter(({ computer }) => !computer);
  if (players.length < 2 || !people.length) return nothing;
  const row = (/** @type {T} */ player) => {
    const { headStart = 0, hints = false, seat } = player;
    const options = [...new Set([0, ...catalog.headStarts, headStart])].map((points) => [
      String(points),
      points ? `+${points}` : t("handicap.none"),
    ]);
    const points = { label: t("handicap.headStart"), options, value: String(headStart), bare: true };
    const box = { label: t("handicap.hints"), checked: hints, testId: `hints-${seat + 1}` };
    return html`<div role="group" aria-label=${playerName(player)}>${seatTag(player)}
      ${select({ ...points, testId: `head-start-${seat + 1}` }, (chosen) => onChange(player, { headStart: Number(chosen), hints }))}
      ${checkbox(box, (on) => onChange(player, { headStart, hints: on }))}</div>`;
  };
  return html`<fieldset class="handicaps"><legend>${t("handicap.title")}</legend>
    ${people.map(row)}<p class="note">${t("handicap.about")}</p></fieldset>`;
}
