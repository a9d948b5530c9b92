// How players are shown: their names, and their seats. Each seat has a colour, and a shape for those who can't tell the
// colours apart.

import { html, nothing } from "lit-html";
import { catalog } from "../release.js";
import { t } from "./i18n.js";
import { icon } from "./icons.js";

/** @param {Who} who */
export function playerName({ name, computer, seat, number, role, twin }) {
  if (name) return name;
  if (role) return t(`role.${role}`);
  if (!computer) return t("player.numbered", { number: number ?? seat + 1 });
  return twin
    ? t("computer.numbered", { name: t(`computer.${computer}`), number: seat + 1 })
    : t(`computer.${computer}`);
}

/**
 * Who makes a seat's move: its player, or the computer that stands in for them.
 * @param {Who} who
 * @param {Who["standIn"]} standIn
 */
export function moverName(who, standIn) {
  return standIn ? t("left.for", { computer: t(`computer.${standIn}`), name: playerName(who) }) : playerName(who);
}

/** @param {Who} who someone who has left */
export function leftLabel({ standIn }) {
  return standIn ? t("left.standIn", { computer: t(`computer.${standIn}`) }) : t("left");
}

/** @param {Who & {helped?: boolean, away?: boolean}} who */
export function nameTag(who) {
  /** @type {(name: IconName, label: string) => unknown} */
  const mark = (name, label) =>
    html`<span class="mark" role="img" aria-label=${label} title=${label}>${icon(name)}</span>`;
  return html`<span class="name">${who.computer ? icon("computer") : nothing}<bdi>${playerName(who)}</bdi>${
    who.left ? mark(who.standIn ? "computer" : "leave", leftLabel(who)) : nothing
  }${who.away ? mark("away", t("live.presence.away")) : nothing}${who.helped ? mark("hint", t("helped")) : nothing}</span>`;
}

export function levelOptions() {
  return catalog.levels.map((level) => [level, t(`level.${level}`)]);
}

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
