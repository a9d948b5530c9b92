// The board during play: players, sheet, status line and dice.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { engineStatus } from "../platform/python/engine.js";
import { settings } from "../platform/storage/settings.js";
import { button, scrolling } from "../ui/controls.js";
import { diceTray } from "../ui/dice.js";
import { t } from "../ui/i18n.js";
import { keyCap } from "../ui/keyboard.js";
import { boardLayout, fitsHalves } from "../ui/layout.js";
import { playerName, seatColour, seatMark, seatTag } from "../ui/players.js";
import { scorecard, scorecardRows } from "../ui/scorecard.js";
import { compactSheet, sheetRows } from "../ui/sheet.js";
import { addedButtons, confirmButton, rollButton } from "./buttons.js";
import { leaveButton } from "./leaving.js";
import { leadsToWriting } from "./made-hand.js";
import { playerStrip, swiping } from "./player-strip.js";
import { statusLine } from "./status-line.js";
import { waitingCup } from "./waiting-cup.js";

/** @param {Turn} turn */
export function board(turn) {
  const { view, addons, parts, columns, seat, shownSeat } = turn;
  const layout = boardLayout();
  const onPhone = layout === "phone";
  const swipe = onPhone ? swiping(turn) : { start: nothing, end: nothing };
  const classes = [
    layout,
    engineStatus().phase === "loading" && "python-loading",
    columns.length > 1 && "crowded",
    shownSeat !== seat && "peeking",
    leadsToWriting(turn) && "hand-made",
    ...[parts, ...addons].map(({ boardClass }) => boardClass),
  ];
  const colour = seatColour({ ...columns[shownSeat], seat: shownSeat });
  const rows = onPhone
    ? sheetRows(view.rules)
    : scorecardRows(view.rules, view.players, fitsHalves(columns.length), turn.footer);
  return html`<div class="board ${classes.filter(Boolean).join(" ")}" .style=${`${colour}; ${rows}`}>
    ${onPhone ? playerStrip(turn) : nothing}
    <section class="board-sheet" tabindex="-1" data-takes-keys aria-label=${t("sheetOf", { name: playerName(columns[shownSeat]) })}
      @touchstart=${swipe.start} @touchend=${swipe.end}>${sheet(turn)}</section>
    <div class="board-side">
      ${parts.bar?.()}
      ${onPhone || view.realDice ? nothing : html`<div class="throw-area"></div>`}
      ${layout === "desktop" && columns.length > 1 ? html`<p class="to-move">${seatTag({ ...columns[seat], seat })}</p>` : nothing}
      ${statusLine(turn)}
      <div class="controls">${parts.controls?.() || diceControls(turn)}</div>
      ${layout === "desktop" ? desktopFoot(turn) : nothing}
    </div>
  </div>`;
}

/** @param {Turn} turn */
function desktopFoot({ addons, session }) {
  return html`<p class="keys" aria-hidden="true">${keyCap("↑")}${keyCap("↓")} ${t("keys.arrows")}</p>
    <div class="board-foot">${addons.map((addon) => addon.tool?.({ labelled: true }))}${leaveButton(session)}</div>`;
}

/**
 * What a desktop has under its dice goes in the top bar elsewhere. A phone's way to leave is in its dialog of sheets.
 * @param {Turn | undefined} turn
 */
export function barTools(turn) {
  if (!turn || boardLayout() === "desktop") return nothing;
  const leave = boardLayout() === "tablet" ? leaveButton(turn.session) : nothing;
  return [leave, turn.addons.map((addon) => addon.tool?.({ labelled: false }))];
}

/** @param {Turn} turn */
function sheet(turn) {
  const { view, selection, parts, columns, seat, shownSeat, hand } = turn;
  const onAsk = (/** @type {string} */ line) => turn.ask(line);
  const onCorrect = parts.editing?.onCorrect;
  const corrections = onCorrect && { owner: columns[shownSeat], onCorrect };
  if (shownSeat !== seat) {
    return keyed(shownSeat, compactSheet(view.rules, columns[shownSeat], { marks: {}, onAsk, corrections }));
  }
  /** @type {import("../ui/sheet.js").Play} */
  const play = {
    offers: hand.offers,
    enabled: turn.mayWrite,
    chosen: selection.chosen,
    called: hand.called,
    latest: view.last?.seat === seat && !view.dice ? view.last.box : undefined,
    marks: turn.advice?.boxRanks,
    onChoose: (box) => turn.choose(box),
    onAsk,
    corrections,
    ...parts.play,
  };
  if (boardLayout() === "phone") return compactSheet(view.rules, columns[seat], play);
  const card = scorecard(view.rules, columns, {
    seat,
    play,
    latest: view.last,
    testedSeats: view.players.length,
    halves: fitsHalves(columns.length),
    reminders: boardLayout() === "desktop" && columns.length <= 3,
    footer: turn.footer,
    ...parts.editing,
  });
  return scrolling(t("scorecard"), card, seat);
}

/** @param {Turn} turn */
function diceControls(turn) {
  const { view, selection, session, computers } = turn;
  const marksRerolls = settings.tap === "reroll";
  const tray = diceTray({
    dice: view.dice,
    allAlike: view.fiveAlike,
    held: view.rollsLeft ? selection.held : [],
    tumbling: engineStatus().phase === "failed" ? [] : selection.tumbling,
    landed: selection.landed,
    order: selection.order,
    advised: turn.advice?.moves[0].held,
    enabled: session.may("hold"),
    gathers: !marksRerolls,
    marksRerolls,
    onToggle: (die) => turn.toggle(die),
    ...turn.parts.tray,
  });
  return html`<div class="throw">${tray}${nextPlayer(turn)}${waitingCup(turn)}</div>
    <div class="turn-buttons">
      ${session.may("computer") ? button(t("game.skip"), () => computers.skip(), { kind: "on-felt", testId: "skip" }) : addedButtons(turn)}
      ${rollButton(turn)}
      ${confirmButton(turn)}
    </div>`;
}

/**
 * Where several people share the device, the next one's name lies over the dice until they roll. A child will tap
 * it, so that rolls too.
 * @param {Turn} turn
 */
function nextPlayer(turn) {
  const { view, selection } = turn;
  if (!view.sharedDevice || !view.personHere || view.dice || selection.tumbling.length) return nothing;
  const text = t("game.yourGo", { name: playerName(view.players[view.seat]) });
  return keyed(
    view.seat,
    html`<p class="hand-over" data-testid="next-up" @click=${() => turn.roll()} .style=${seatColour(view.players[view.seat])}>${seatMark(view.players[view.seat])}<span>${text}</span></p>`,
  );
}
