// The table during play: players, sheet, the line of talk, and the dice.

import { html, nothing } from "lit-html";
import { t } from "../app/i18n.js";
import { boxRanks } from "../components/advice.js";
import { button } from "../components/controls.js";
import { diceTray } from "../components/dice.js";
import { icon } from "../components/icons.js";
import { scorecard } from "../components/scorecard.js";
import { compactSheet } from "../components/sheet.js";
import { roomy } from "../components/shell.js";
import { nameTag, playerName } from "../components/words.js";
import { engineStatus } from "../runtime/engine.js";
import { settings } from "../storage/settings.js";
import { coachButton, confirmButton } from "./buttons.js";
import { leaveButton } from "./leaving.js";
import { tableBar } from "./live/talk.js";
import { padControls } from "./pad-controls.js";
import { talk } from "./talk.js";

/** @typedef {Readonly<import("./turn.js").Turn>} Turn */

/** @param {Turn} turn */
export function board(turn) {
  const { view, hand, session, coach, company, columns, seat } = turn;
  /** @type {import("../components/sheet.js").Play} */
  const play = {
    offers: hand.tumbling.length ? {} : turn.offers,
    writable: turn.writable,
    enabled: turn.mayWrite,
    chosen: hand.chosen,
    latest: view.last?.seat === seat && !view.dice ? view.last.box : undefined,
    marks: boxRanks(coach.hint.value),
    onChoose: (box) => turn.choose(box),
  };
  const onCorrect = session.may("correct") && turn.pad.correcting === null ? turn.correct : undefined;
  const sheet = roomy.matches
    ? scorecard(view.rules, columns, {
        seat,
        play,
        latest: view.last,
        testedSeats: view.players.length,
        reminders: columns.length <= 3,
        onCorrect,
      })
    : compactSheet(view.rules, columns[seat], play);
  return html`<div class="board ${view.realDice ? "pad" : ""} ${coach.showing ? "coached" : ""} ${company?.isMyTurn ? "my-turn" : ""}">
    ${roomy.matches ? nothing : playerStrip(turn)}
    <section class="board-sheet" tabindex="-1" data-takes-keys aria-label=${t("sheetOf", { name: playerName(columns[seat]) })}>${sheet}</section>
    <div class="board-side">
      ${company ? tableBar(company) : nothing}
      ${roomy.matches ? html`<p class="to-move">${nameTag(columns[seat])}</p>` : nothing}
      ${talk(turn)}
      <div class="controls">${view.realDice ? padControls(turn) : diceControls(turn)}</div>
      ${roomy.matches ? leaveButton(session) : nothing}
    </div>
  </div>`;
}

/** @param {Turn} turn */
function playerStrip(turn) {
  const { view, columns, seat } = turn;
  const one = (/** @type {import("../runtime/protocol").Player} */ player, /** @type {number} */ column) =>
    html`<span class="player ${column === seat ? "current" : ""}">${nameTag(player)}
      ${column === seat ? html`<span class="visually-hidden">${t("game.toMove")}</span>` : nothing}
      <b data-testid=${column < view.players.length ? `total-${column + 1}` : nothing}>${player.total}</b></span>`;
  return html`<button class="players ${columns.length > 2 ? "many" : ""}" data-testid="everyone"
    @click=${() => turn.showEveryone()}>
    ${columns.map(one)}<span class="visually-hidden">${t("game.showEveryone")}</span>${icon("sheet")}
  </button>`;
}

/** @param {Turn} turn */
function diceControls(turn) {
  const { view, hand, session, computers } = turn;
  const rolling = hand.tumbling.length > 0;
  const tray = diceTray({
    dice: view.dice,
    held: view.rollsLeft ? (turn.company?.held ?? hand.held) : [],
    tumbling: engineStatus().phase === "failed" ? [] : hand.tumbling,
    advised: turn.coach.hint.value?.moves[0].held,
    enabled: session.may("hold"),
    marksRerolls: settings.tap === "reroll",
    onToggle: (die) => turn.toggle(die),
  });
  const dots = Array.from(
    { length: view.rules.rolls },
    (_, roll) => html`<i class=${roll < view.rollsLeft ? "left" : ""}></i>`,
  );
  return html`${tray}
    <div class="turn-buttons">
      ${session.may("computer") ? button(t("game.skip"), () => computers.skip(), { kind: "on-felt", testId: "skip" }) : coachButton(turn)}
      <button class="button roll ${hand.chosen ? "on-felt" : "gold"}" data-testid="roll"
        data-rolls-left=${view.rollsLeft} ?disabled=${!turn.mayRoll} aria-disabled=${rolling || nothing}
        @click=${() => turn.roll()}>
        ${t("game.roll")}
        <span class="rolls-left" role="img" aria-label=${t("say.rollsLeft", { count: view.rollsLeft })}>${dots}</span>
      </button>
      ${confirmButton(turn)}
    </div>`;
}
