// Each seat has a colour, and a shape for those who can't tell the colours apart.

import { html } from "lit-html";
import { nameTag } from "./player-names.js";

/** How many there are: the colours in css/ui/theme.css, and the shapes in index.html. */
const MARKS = 8;

/** @param {number} seat */
export const seatColour = (seat) => `--seat: var(--seat-${seat % MARKS})`;

/** @param {number} seat */
export function seatMark(seat) {
  return html`<svg class="seat-mark" viewBox="0 0 24 24" aria-hidden="true" .style=${seatColour(seat)}><use href="#seat-mark-${seat % MARKS}"></use></svg>`;
}

/** @param {Parameters<typeof nameTag>[0]} who */
export function seatTag(who) {
  return html`<span class="seat-tag">${seatMark(who.seat)}${nameTag(who)}</span>`;
}
