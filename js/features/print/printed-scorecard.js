// The scorecard on paper, which can't scroll. If the names don't fit, the reminders go; if they still don't, they are
// turned on end.

import { html } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { boxName, reminder } from "../../ui/box-words.js";
import { playerName } from "../../ui/players.js";
import { scorecard } from "../../ui/scorecard.js";

/** The width of A4, the narrower paper, less the margins. These follow css/features/print.css. */
const PAPER_MM = 187;
/** The boxes' names have a column that grows until the longest fits on two lines, beside its die. */
const BOXES_MM = { least: 33, most: 60, besideName: 13 };
const PADDING_MM = 2;
/** For the marks after a name, such as the coach's. */
const MARKS_MM = 6;
const NAME_FONT = "800 9pt Nunito, sans-serif";
const remindersMm = (/** @type {number} */ columns) => 76 - 4.5 * columns;
const MOST_REMINDER_LINES = 50;
const MM_PER_PX = 25.4 / 96;
/** Across its column a name may fill about two lines, broken only at spaces and hyphens. */
const MOST_LINES = 2;
const LONGEST_ON_END_MM = 56;
/** Less than this is too narrow for handwriting. */
const HANDWRITTEN_MM = 18;

/**
 * @param {Rules} rules
 * @param {(Player | null)[]} players null for a blank column
 */
export function printedScorecard(rules, players) {
  const names = players.flatMap((player) => (player ? playerName(player) : []));
  const longest = Math.max(0, ...names.map(widthMm));
  const needed = Math.max(longest / MOST_LINES, ...names.flatMap((name) => name.split(/ |(?<=-)/)).map(widthMm));
  const boxesMm = boxesWidthMm(rules);
  const room = PAPER_MM - boxesMm;
  const [bare, besideReminders] = [room, room - remindersMm(players.length)].map((mm) => mm / players.length);
  // Long names of boxes have taken the reminders' room, unless there is plenty.
  const least = Math.max(needed + PADDING_MM, boxesMm > BOXES_MM.least ? HANDWRITTEN_MM : 0);
  const reminders = least <= besideReminders && remindersFit(rules, players.length);
  const classes = {
    "names-on-end": needed + PADDING_MM > bare,
    "narrow-blanks": !names.length && (reminders ? besideReminders : bare) < HANDWRITTEN_MM,
  };
  const card = scorecard(rules, players, { reminders });
  const length = Math.min(LONGEST_ON_END_MM, longest + MARKS_MM);
  return html`<div class="printed ${classMap(classes)}" .style=${`--name-length: ${length}mm; --boxes-width: ${boxesMm}mm`}>${card}</div>`;
}

/** @param {Rules} rules */
function boxesWidthMm({ boxes, spec }) {
  const longest = Math.max(...boxes.map(({ id }) => widthMm(boxName(spec, id))));
  return Math.min(BOXES_MM.most, Math.max(BOXES_MM.least, longest / MOST_LINES + BOXES_MM.besideName));
}

/**
 * Many boxes with much to say of each would run onto a second page.
 * @type {(rules: Rules, columns: number) => boolean}
 */
const remindersFit = ({ boxes }, columns) => {
  const lines = boxes.map((box) => Math.max(2, Math.ceil(widthMm(reminder(box)) / remindersMm(columns))));
  return lines.reduce((sum, count) => sum + count) <= MOST_REMINDER_LINES;
};

/** @param {string} text */
function widthMm(text) {
  const pen = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
  pen.font = NAME_FONT;
  return pen.measureText(text).width * MM_PER_PX;
}
