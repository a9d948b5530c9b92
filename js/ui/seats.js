// Each seat has a colour, and a shape for those who can't tell the colours apart.

import { html } from "lit-html";
import { nameTag } from "./words.js";

/** A disc, a triangle, a square, a star, a diamond, a heart, a cross and a moon, on a 24 by 24 grid. */
const SHAPES = [
  "M12 6a6 6 0 100 12 6 6 0 000-12",
  "M12 4.5l7 12.5H5z",
  "M6.5 6.5h11v11h-11z",
  "M12 3.5l2.4 5.3 5.7.6-4.3 3.9 1.2 5.6-5-2.9-5 2.9 1.2-5.6-4.3-3.9 5.7-.6z",
  "M12 4l7 8-7 8-7-8z",
  "M12 19.5C2 12 6 3.5 12 8.5c6-5 10 3.5 0 11",
  "M9.5 5h5v4.5H19v5h-4.5V19h-5v-4.5H5v-5h4.5z",
  "M13 5a7 7 0 105.5 10A7 7 0 0113 5",
];

/** @param {number} seat */
export const seatColour = (seat) => `--seat: var(--seat-${seat % SHAPES.length})`;

/** @param {number} seat */
export function seatMark(seat) {
  return html`<svg class="seat-mark" viewBox="0 0 24 24" aria-hidden="true" .style=${seatColour(seat)}><path d=${SHAPES[seat % SHAPES.length]}></path></svg>`;
}

/** @param {Parameters<typeof nameTag>[0]} who */
export function seatTag(who) {
  return html`<span class="seat-tag">${seatMark(who.seat)}${nameTag(who)}</span>`;
}
