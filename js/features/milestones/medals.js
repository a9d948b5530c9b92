// The pictures of the milestones.

import { html, nothing, svg } from "lit-html";
import { FLAME } from "../../ui/flame.js";

const DIE = "M7 3h10a4 4 0 014 4v10a4 4 0 01-4 4H7a4 4 0 01-4-4V7a4 4 0 014-4z";
const COMPUTER = "M6 9h12a2 2 0 012 2v7a2 2 0 01-2 2H6a2 2 0 01-2-2v-7a2 2 0 012-2zM1.5 13v3m21-3v3";
const EYES = "M9 13.5v2m6-2v2";
const pips = (/** @type {number[][]} */ places, radius = 1.7) =>
  places.map(([x, y]) => `M${x - radius} ${y}a${radius} ${radius} 0 100-.01z`).join("");
const starred = (/** @type {string} */ number) => ({
  number,
  line: "M6 20.5h12",
  red: "M12 0l1.2 2.4 2.6.4-1.9 1.8.5 2.6L12 6 9.6 7.2l.5-2.6-1.9-1.8 2.6-.4z",
});

/** @type {Record<string, {line: string, red: string, number?: string}>} Strokes, and a red fill, on a 24 by 24 grid. */
const PICTURES = {
  first_game: { line: DIE, red: pips([[12, 12]], 3.8) },
  bonus: { line: "M3 8h18v4H3zM5 12v9h14v-9M12 8C6 8 6 3 8.5 3S12 8 12 8s1-5 3.5-5S18 8 12 8", red: "M10 8h4v13h-4z" },
  five_alike: { line: "M3 17h18l-3 4.5H6zM10 6v8H4z", red: "M12.5 1c5 3.5 8 8 8.5 14h-8.5z" },
  no_zeros: { line: "M5 2.5h14v19H5zM8.5 6.5h7", red: "M7 14.5l1.8-1.8 2.2 2.2 4.5-5 1.8 1.7-6.3 7z" },
  score_250: starred("250"),
  score_300: starred("300"),
  beat_casual: { line: `${COMPUTER}${EYES}M12 9V5`, red: pips([[12, 3.5]], 2.2) },
  beat_good: {
    line: `${COMPUTER}${EYES}M9.5 9L8 5m6.5 4L16 5`,
    red: pips([[7.5, 4]], 2.2) + pips([[16.5, 4]], 2.2),
  },
  beat_perfect: { line: COMPUTER + EYES, red: "M6.5 7.5L5 1l4 2.7L12 0l3 3.7L19 1l-1.5 6.5z" },
  beat_champion: {
    line: COMPUTER + EYES,
    red: "M12-2l1.6 3.3 3.6.5-2.6 2.5.6 3.6L12 6.2 8.8 7.9l.6-3.6-2.6-2.5 3.6-.5z",
  },
  week_streak: { line: FLAME, red: "M12.5 12.5c.5 2 2.5 2.5 2.5 4.3a3 2.7 0 01-6 0c0-1.8 2.5-2 3.5-4.3z" },
  every_preset: { line: DIE, red: pips([7.5, 12, 16.5].flatMap((y) => [8.5, 15.5].map((x) => [x, y]))) },
  many_games: {
    line: "M7 3h10v7a5 5 0 01-10 0zM7 5H3c0 4 1.5 6 4 6m10-6h4c0 4-1.5 6-4 6m-5 4v5.5M8 21h8",
    red: pips([[12, 8.5]], 2.3),
  },
};

/**
 * A gaming chip with the milestone's picture on it.
 * @param {string} id
 */
export function medal(id) {
  const { line, red, number } = PICTURES[id];
  return html`<svg class="medal" viewBox="-12 -12 48 48" aria-hidden="true">
    <circle class="medal-rim" cx="12" cy="12" r="23"></circle>
    <circle class="medal-notches" cx="12" cy="12" r="20.5" pathLength="36"></circle>
    <circle class="medal-face" cx="12" cy="12" r="17.5"></circle>
    <path class="medal-line" d=${line}></path>
    <path class="medal-red" d=${red}></path>
    ${number ? svg`<text x="12" y="17.5">${number}</text>` : nothing}
  </svg>`;
}
