// The table during play: players, sheet, the line of talk, and the dice.

import { html, nothing } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { keyed } from "lit-html/directives/keyed.js";
import { lessonEnd, pointedDice } from "../features/lesson/guide.js";
import { tableBar } from "../features/live/status-line.js";
import { meterButton, meterRow } from "../features/meter/display.js";
import { padControls } from "../features/pad/controls.js";
import { engineStatus } from "../platform/python/engine.js";
import { settings } from "../platform/storage/settings.js";
import { boxRanks } from "../ui/advice.js";
import { button, scrolling } from "../ui/controls.js";
import { diceTray } from "../ui/dice.js";
import { t } from "../ui/i18n.js";
import { keyCap } from "../ui/keyboard.js";
import { scorecard } from "../ui/scorecard.js";
import { seatColour, seatMark, seatTag } from "../ui/seats.js";
import { compactSheet, sheetRows } from "../ui/sheet.js";
import { playerName } from "../ui/words.js";
import { roomy } from "../widgets/shell.js";
import { coachButton, confirmButton, rollButton } from "./buttons.js";
import { leaveButton } from "./leaving.js";
import { playerStrip, swiping } from "./player-strip.js";
import { talk } from "./status-line.js";

/** @typedef {Readonly<import("./turn.js").Turn>} Turn */

/** @param {Turn} turn */
export function board(turn) {
  const { view, session, coach, company, columns, seat, shownSeat } = turn;
  const swipe = swiping(turn);
  const classes = {
    pad: view.realDice,
    coached: coach.showing,
    teaching: Boolean(view.lesson),
    "my-turn": Boolean(company?.isMyTurn),
    "python-loading": engineStatus().phase === "loading",
    crowded: columns.length > 1,
    peeking: shownSeat !== seat,
  };
  const controls = view.lesson?.done ? lessonEnd(view) : view.realDice ? padControls(turn) : diceControls(turn);
  return html`<div class="board ${classMap(classes)}" .style=${seatColour(shownSeat)}>
    ${roomy.matches ? nothing : playerStrip(turn)}
    <section class="board-sheet" .style=${sheetRows(view.rules)} tabindex="-1" data-takes-keys aria-label=${t("sheetOf", { name: playerName(columns[shownSeat]) })}
      @touchstart=${roomy.matches ? nothing : swipe.start} @touchend=${roomy.matches ? nothing : swipe.end}>${sheet(turn)}</section>
    <div class="board-side">
      ${company ? tableBar(company) : nothing}
      ${roomy.matches && columns.length > 1 ? html`<p class="to-move">${seatTag({ ...columns[seat], seat })}</p>` : nothing}
      ${talk(turn)}
      <div class="controls">${controls}</div>
      ${
        roomy.matches
          ? html`<p class="keys" aria-hidden="true">${keyCap("↑")}${keyCap("↓")} ${t("keys.arrows")}</p>
        <div class="board-foot">${meterButton(turn, { labelled: true })}${leaveButton(session)}</div>`
          : nothing
      }
    </div>
  </div>`;
}

/** @param {Turn} turn */
function sheet(turn) {
  const { view, hand, session, coach, columns, seat, shownSeat } = turn;
  const onAsk = (/** @type {string} */ line) => turn.ask(line);
  const onCorrect = session.may("correct") && turn.pad.correcting === null ? turn.correct : undefined;
  const corrections = onCorrect && { owner: columns[shownSeat], onCorrect };
  if (shownSeat !== seat) {
    return keyed(shownSeat, compactSheet(view.rules, columns[shownSeat], { marks: {}, onAsk, corrections }));
  }
  /** @type {import("../ui/sheet.js").Play} */
  const play = {
    offers: hand.tumbling.length ? {} : turn.offers,
    writable: turn.writable,
    enabled: turn.mayWrite,
    chosen: hand.chosen,
    called: turn.called,
    pointed: hand.chosen === view.lesson?.box ? null : view.lesson?.box,
    latest: view.last?.seat === seat && !view.dice ? view.last.box : undefined,
    marks: boxRanks(coach.hint.value),
    onChoose: (box) => turn.choose(box),
    onAsk,
    corrections,
  };
  if (!roomy.matches) return compactSheet(view.rules, columns[seat], play);
  const card = scorecard(view.rules, columns, {
    seat,
    play,
    latest: view.last,
    testedSeats: view.players.length,
    reminders: columns.length <= 3,
    onCorrect,
    footer: meterRow(turn),
    turning: view.realDice ? turn : undefined,
  });
  return scrolling(t("scorecard"), card, seat);
}

/** @param {Turn} turn */
function diceControls(turn) {
  const { view, hand, session, computers } = turn;
  const marksRerolls = settings.tap === "reroll";
  const tray = diceTray({
    dice: view.dice,
    held: view.rollsLeft ? (turn.company?.held ?? hand.held) : [],
    tumbling: engineStatus().phase === "failed" ? [] : hand.tumbling,
    landed: hand.landed,
    order: hand.order,
    advised: turn.coach.hint.value?.moves[0].held,
    pointed: pointedDice(turn),
    enabled: session.may("hold"),
    gathers: !marksRerolls,
    marksRerolls,
    onToggle: (die) => turn.toggle(die),
  });
  return html`<div class="throw">${tray}${handOver(turn)}</div>
    <div class="turn-buttons">
      ${session.may("computer") ? button(t("game.skip"), () => computers.skip(), { kind: "on-felt", testId: "skip" }) : coachButton(turn)}
      ${rollButton(turn)}
      ${confirmButton(turn)}
    </div>`;
}

/**
 * Where several people share the device, the next one's name lies over the dice until they roll. A child will tap
 * it, so that rolls too.
 * @param {Turn} turn
 */
function handOver(turn) {
  const { view, hand, isOurs } = turn;
  const sharers = view.players.filter(
    ({ seat, computer, left }) => !computer && !left && view.localSeats.includes(seat),
  );
  if (sharers.length < 2 || !isOurs || view.dice || hand.tumbling.length) return nothing;
  const text = t("game.yourGo", { name: playerName(view.players[view.seat]) });
  return keyed(
    view.seat,
    html`<p class="hand-over" data-testid="next-up" @click=${() => turn.roll()} .style=${seatColour(view.seat)}>${seatMark(view.seat)}<span>${text}</span></p>`,
  );
}
