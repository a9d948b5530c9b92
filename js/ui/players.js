// How players are shown: their names, and their marks. A person has their own colour and face, a computer its
// character's face, and anyone else their seat's shape, so colour alone never tells two apart.

import { html, nothing } from "lit-html";
import { catalog } from "../release.js";
import { characterFace } from "./characters.js";
import { t } from "./i18n.js";
import { icon } from "./icons.js";

/** @typedef {Partial<Person> & {seat: number}} Marked */

const FACES = document.querySelector("[data-faces]")?.getAttribute("data-faces");

/** @type {(key: string | null | undefined) => Profile | undefined} */
let profileOf = () => undefined;

/** @param {typeof profileOf} find gives the person whom a key stands for */
export function followPeople(find) {
  profileOf = find;
}

/** @param {Marked} who */
const personOf = ({ person, key }) => profileOf(person ?? key);

/** @param {Who} who */
export function playerName(who) {
  const { computer, seat, number, role, twin } = who;
  const name = personOf(who)?.name ?? who.name;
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
  /** @type {(picture: unknown, label: string, kind?: string) => unknown} */
  const mark = (picture, label, kind = "") =>
    html`<span class="mark ${kind}" role="img" aria-label=${label} title=${label}>${picture}</span>`;
  const level =
    who.computer && mark(characterFace(who.computer), t("level.label", { level: t(`level.${who.computer}`) }), "level");
  return html`<span class="name">${level || nothing}<bdi>${playerName(who)}</bdi>${
    who.left ? mark(who.standIn ? characterFace(who.standIn) : icon("leave"), leftLabel(who)) : nothing
  }${who.away ? mark(icon("away"), t("live.presence.away")) : nothing}${who.helped ? mark(icon("hint"), t("helped")) : nothing}</span>`;
}

export function levelOptions() {
  return catalog.levels.map((level) => [
    level,
    t("level.option", { name: t(`computer.${level}`), level: t(`level.${level}`) }),
  ]);
}

/** @param {Marked} who for which of the colours in css/ui/theme.css is theirs */
export const colourOf = (who) => (personOf(who) ?? who.look)?.colour ?? who.seat % catalog.colours;

/** @param {Marked} who */
export const seatColour = (who) => `--seat: var(--seat-${colourOf(who)})`;

/** @param {Marked} who */
export function seatMark(who) {
  if (who.computer) return characterFace(who.computer, "calm", { kind: "seat-mark", style: seatColour(who) });
  const look = personOf(who) ?? who.look;
  if (look) return faceMark(look);
  return html`<svg class="seat-mark" viewBox="0 0 24 24" aria-hidden="true" .style=${seatColour(who)}><use href="#seat-mark-${colourOf(who)}"></use></svg>`;
}

/** @param {Look} look */
export function faceMark({ colour, face }) {
  return html`<svg class="seat-mark animal" viewBox="0 0 48 48" aria-hidden="true" data-animal=${face} .style=${`--seat: var(--seat-${colour})`}><use href="${FACES}#${face}"></use></svg>`;
}

/** @param {Parameters<typeof nameTag>[0]} who */
export function seatTag(who) {
  return html`<span class="seat-tag">${seatMark(who)}${nameTag(who)}</span>`;
}

/**
 * Away from a table there are no seats, so only a person has a mark.
 * @param {Parameters<typeof nameTag>[0]} who
 */
export const personTag = (who) => ((personOf(who) ?? who.look) ? seatTag(who) : nameTag(who));
