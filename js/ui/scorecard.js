// Everyone's sheets side by side, as on paper.

import { html, nothing } from "lit-html";
import { bonusStatus, boxName, extraReminder, reminder } from "./box-words.js";
import { t } from "./i18n.js";
import { playerName, seatColour, seatTag } from "./players.js";
import { BONUS, boxButton, boxLabel, correctButton, glance, sheetColumns } from "./sheet.js";

/**
 * @typedef {object} Options
 * @property {number} [seat] whose turn it is
 * @property {import("./sheet.js").Play} [play] what that player can do
 * @property {{seat: number, box: string} | null} [latest] the last entry, to point out
 * @property {number} [testedSeats] how many columns, from the left, give their total a test id
 * @property {boolean} [reminders]
 * @property {boolean} [halves] sets the sheet's two columns side by side, and shows what each box needs under its name
 * @property {{label: string, cell: (seat: number) => unknown}} [footer] a row under the totals
 * @property {(seat: number, box: string) => void} [onCorrect] makes the entries buttons
 * @property {{mayTurnTo: (seat: number) => boolean, turnTo: (seat: number, box?: string) => unknown}} [turning] lets another player's turn be entered
 */

/**
 * @param {Rules} rules
 * @param {(Player | null)[]} players null for a blank column
 * @param {Options} options
 */
export function scorecard(rules, players, options = {}) {
  const {
    seat,
    play,
    latest,
    testedSeats = 0,
    reminders = false,
    halves = false,
    onCorrect,
    turning,
    footer,
  } = options;
  const name = (/** @type {string} */ line) => boxName(rules.spec, line);
  const current = (/** @type {number} */ column) => (column === seat ? "current" : "");

  /** @type {(kind: string, label: unknown, note: string, cell: (player: Player, column: number) => unknown) => unknown} */
  const row = (kind, label, note, cell) => html`<tr class=${kind}>
    <th scope="row">${label}</th>
    ${reminders ? html`<td class="reminder">${note}</td>` : nothing}
    ${players.map((player, column) => html`<td class=${current(column)}>${player && cell(player, column)}</td>`)}
  </tr>`;

  /** @type {(box: Box, player: Player, column: number) => unknown} */
  const entry = (box, player, column) => {
    if (play && column === seat) return html`<div>${boxButton(rules, player, box, play)}</div>`;
    const points = player.filled[box.id];
    if (points === undefined) {
      // No button, since the keyboard does the same with the player's name at the head of the column.
      return turning?.mayTurnTo(column)
        ? html`<div class="vacant" data-testid="vacant-${column + 1}-${box.id}" @click=${() => turning.turnTo(column, box.id)}></div>`
        : nothing;
    }
    const kind = latest?.seat === column && latest.box === box.id ? "latest" : "";
    if (!onCorrect) return html`<span class=${kind}>${points}</span>`;
    return correctButton(rules, box, { owner: player, onCorrect }, `entry ${kind}`, points);
  };

  const bonus = (/** @type {Player} */ player) =>
    player.bonusState === "open"
      ? html`<progress max=${rules.target} value=${player.upper} aria-label=${bonusStatus(rules, player)}></progress>`
      : player.bonus;
  /** A tap on a line's name explains it. Only the bonus's name is a tab stop, since each box has its own button. */
  const explained = (/** @type {string} */ line, /** @type {unknown} */ label) =>
    play?.onAsk
      ? html`<button class="line-name" tabindex=${line === BONUS ? 0 : -1} @click=${() => play.onAsk?.(line)}>${label}</button>`
      : label;
  const lineRows = (/** @type {Box | "bonus" | "extra"} */ line) => {
    if (typeof line === "object") {
      const label = explained(line.id, boxLabel(rules, line, halves ? glance(rules, line) : nothing));
      return row("", label, reminder(line), (player, column) => entry(line, player, column));
    }
    if (line === "extra") {
      return row("sum", name(line), extraReminder(rules), (player) => player.extra);
    }
    const rule = t("reminder.bonus", { points: rules.bonus, target: rules.target });
    return [
      row("sum", name("subtotal"), "", (player) => html`${player.upper}<small>/${rules.target}</small>`),
      row("sum ruled", explained(BONUS, name(line)), rule, bonus),
    ];
  };
  const total = (/** @type {Player} */ player, /** @type {number} */ column) =>
    html`<span data-testid=${column < testedSeats ? `total-${column + 1}` : nothing}>${player.total}</span>`;
  /** @type {(player: Player, column: number) => unknown} */
  const playerHeading = (player, column) => {
    const tag = seatTag({ ...player, seat: column });
    if (!turning || players.length < 2) return tag;
    const label = t("pad.enterFor", { name: playerName(player) });
    return html`<button class="turn-to" data-testid="seat-${column + 1}" title=${label}
      ?disabled=${!turning.mayTurnTo(column)} @click=${() => turning.turnTo(column)}>${tag}</button>`;
  };
  const heading = (/** @type {Player | null} */ player, /** @type {number} */ column) =>
    html`<th scope="col" class=${current(column)} aria-current=${column === seat} .style=${seatColour({ ...player, seat: column })}>${
      player
        ? playerHeading(player, column)
        : html`<span class="visually-hidden">${t("player.numbered", { number: column + 1 })}</span>`
    }</th>`;

  const headStarts = hasHeadStart(players)
    ? row("sum", t("handicap.headStart"), "", ({ headStart }) => headStart)
    : nothing;
  const totals = html`<tfoot>${row("total", name("total"), "", total)}${footer ? row("", footer.label, "", (_, column) => footer.cell(column)) : nothing}</tfoot>`;
  const tables = tableLines(rules, halves).map(
    (lines, index, all) => html`<table class="scorecard" .style=${`--players: ${players.length}`}>
    <thead><tr>
      <th scope="col"><span class="visually-hidden">${t("scorecard.box")}</span></th>
      ${reminders ? html`<th scope="col" class="reminder"><span class="visually-hidden">${t("scorecard.rule")}</span></th>` : nothing}
      ${players.map(heading)}
    </tr></thead>
    <tbody>${lines.map(lineRows)}${index === all.length - 1 ? headStarts : nothing}</tbody>
    ${index === all.length - 1 ? totals : nothing}
  </table>`,
  );
  return html`<div class="scorecards ${halves ? "halves" : ""}">${tables}</div>`;
}

/** @param {(Player | null)[]} players */
const hasHeadStart = (players) => players.some((player) => player?.headStart);

/** @type {(rules: Rules, halves: boolean) => ReturnType<typeof sheetColumns>} */
const tableLines = (rules, halves) => (halves ? sheetColumns(rules) : [sheetColumns(rules).flat()]);

/**
 * How many rows the tallest table has under its names, for the style sheet. The bonus takes two, with its subtotal.
 * @type {(rules: Rules, players: Player[], halves: boolean, footer: Options["footer"]) => string}
 */
export const scorecardRows = (rules, players, halves, footer) => {
  const counts = tableLines(rules, halves).map((lines) => lines.length + Number(lines.includes("bonus")));
  counts[counts.length - 1] += (footer ? 2 : 1) + Number(hasHeadStart(players));
  return `--rows: ${Math.max(...counts)}`;
};
