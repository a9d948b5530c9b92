// On a phone: everyone's totals, and the way to their sheets, by a tap or a swipe.

import { html, nothing } from "lit-html";
import { iconButton, scrolling } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { t } from "../ui/i18n.js";
import { boardLayout } from "../ui/layout.js";
import { nameTag, seatColour, seatMark } from "../ui/players.js";
import { scorecard } from "../ui/scorecard.js";
import { leaveButton } from "./leaving.js";

const SWIPE_PX = 48;
/** With more, each total goes under its name. */
const MOST_ON_ONE_LINE = 2;
/** With more, the type is smaller. */
const MOST_AT_FULL_SIZE = 4;

/** @type {Touch | undefined} */
let touchedAt;

/** @param {Turn} turn */
export function playerStrip(turn) {
  const { view, columns, seat, shownSeat, footer } = turn;
  const one = (/** @type {Player} */ player, /** @type {number} */ column) =>
    html`<button class="player ${column === seat ? "current" : ""} ${column === view.due ? "due" : ""}" data-testid="seat-${column + 1}" .style=${seatColour({ ...player, seat: column })}
      aria-pressed=${column === shownSeat} @click=${() => turn.lookAt(column === shownSeat ? seat : column)}>
      ${seatMark({ ...player, seat: column })}${nameTag(player)}
      ${column === seat ? html`<span class="visually-hidden">${t("game.toMove")}</span>` : nothing}
      <b data-testid=${column < view.players.length ? `total-${column + 1}` : nothing}>${player.total}</b>${footer?.cell(column)}</button>`;
  return html`<div class="players ${columns.length > MOST_ON_ONE_LINE ? "many" : ""} ${columns.length > MOST_AT_FULL_SIZE ? "throng" : ""} ${footer ? "metered" : ""}" role="group" aria-label=${t("setup.players")}>
    ${columns.map(one)}${iconButton("sheet", t("game.showEveryone"), () => showEveryone(turn), { testId: "everyone" })}
  </div>`;
}

/** @param {Turn} turn */
export function swiping(turn) {
  const start = (/** @type {TouchEvent} */ { touches }) => {
    touchedAt = touches.length === 1 ? touches[0] : undefined;
  };
  const end = (/** @type {TouchEvent} */ { changedTouches: [touch] }) => {
    // On a page that is zoomed in, a drag is for looking around.
    if (!touchedAt || turn.columns.length < 2 || (visualViewport?.scale ?? 1) > 1.05) return;
    const [across, down] = [touch.clientX - touchedAt.clientX, touch.clientY - touchedAt.clientY];
    const { shownSeat, columns } = turn;
    const neighbour = (shownSeat - Math.sign(across) + columns.length) % columns.length;
    if (Math.abs(across) > Math.max(SWIPE_PX, 2 * Math.abs(down))) turn.lookAt(neighbour);
  };
  return { start: { handleEvent: start, passive: true }, end: { handleEvent: end, passive: true } };
}

/** @param {Turn} turn */
function showEveryone(turn) {
  const body = () => {
    const { view, footer, parts } = turn;
    const onCorrect = parts.correctInDialog;
    const players = view.realDice ? view.players : turn.columns;
    const card = scorecard(view.rules, players, { seat: view.seat, onCorrect, footer });
    return html`${onCorrect ? html`<p class="note">${t("pad.tapToCorrect")}</p>` : nothing}${scrolling(t("scorecard"), card)}
      ${boardLayout() === "phone" ? leaveButton(turn.session) : nothing}`;
  };
  openDialog(() => t("scorecard"), body);
}
