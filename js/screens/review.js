// The review of a finished game, and the game again move by move.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { today } from "../app/clock.js";
import { redraw } from "../app/draw.js";
import { t } from "../app/i18n.js";
import { moveInWords } from "../components/advice.js";
import { iconButton, linkButton, scrolling, select, withValue } from "../components/controls.js";
import { costliest, decisionCard, outlookChart, verdict } from "../components/review.js";
import { scorecard } from "../components/scorecard.js";
import { compactSheet } from "../components/sheet.js";
import { standings } from "../components/standings.js";
import { Task } from "../components/task.js";
import { nameTag, playerName, rulesName } from "../components/words.js";
import { reviewAndKeep } from "../game/reviews.js";
import { askWithTable } from "../runtime/tables.js";
import { openGame } from "../storage/games.js";

/** @import { Route, Screen } from "../app/screen.js" */
/** @import { Decision, Review, Rules, Saved, WrittenTurn } from "../runtime/protocol" */

/** @param {Route} route */
export function reviewScreen({ argument }) {
  return reviewOf(() => openGame(argument), reviewAndKeep, true);
}

/** @param {Saved} game someone else's, from a replay link: nothing of it is stored */
export function replayScreen(game) {
  const review = async (/** @type {string} */ record) =>
    (await askWithTable({ op: "review", record, today: today() })).review;
  return reviewOf(async () => game, review, false);
}

/**
 * @param {() => Promise<Saved>} load
 * @param {(record: string) => Promise<Review>} makeReview
 * @param {boolean} own
 * @returns {Screen}
 */
function reviewOf(load, makeReview, own) {
  let seat = 0;
  /** @type {Task<Review>} */
  const review = new Task();
  const game = new Task(async () => {
    const loaded = await load();
    seat = loaded.view.players.find(({ computer, cutShort }) => !computer && !cutShort)?.seat ?? 0;
    review.run(() => makeReview(loaded.record));
    return loaded;
  });
  const stepper = new Stepper();

  /** @type {(findings: Review, view: Saved["view"]) => unknown} */
  const parts = (findings, { rules, players }) => {
    const options = players.map((player) => [String(player.seat), playerName(player)]);
    const whose = select(
      { label: t("player"), options, value: String(seat), testId: "review-player" },
      (value) => (seat = Number(value)),
    );
    return html`<section class="card">
        ${findings.players.map((player) => verdict({ ...player, helped: players[player.seat].helped }))}
        <details><summary>${t("review.howToRead")}</summary><p class="note">${t("review.explained")}</p></details>
        ${outlookChart(findings.players)}
      </section>
      <section class="card">
        <h2>${t("review.costliest")}</h2>
        ${players.length > 1 ? whose : nothing} ${costliest(findings, findings.players[seat], rules)}
      </section>
      <section class="card" data-testid="stepper"><h2>${t("review.steps")}</h2>${stepper.draw(findings, rules)}</section>`;
  };

  const whole = (/** @type {Saved} */ { view }) => html`
    ${own ? nothing : html`<section class="card"><h2><bdi>${rulesName(view.rules.spec)}</bdi></h2>${standings(view.players)}</section>`}
    ${review.drawCards((findings) => parts(findings, view))}
    <section class="card flush">${scrolling(t("scorecard"), scorecard(view.rules, view.players))}</section>
    ${own ? html`<div class="buttons">${linkButton(t("review.back"), `game/${view.id}`, { kind: "on-felt" })}</div>` : nothing}`;

  return {
    title: () => t(own ? "review" : "review.replay"),
    draw: () => game.drawCards(whole),
  };
}

class Stepper {
  #at = 0;

  /**
   * @param {Review} review
   * @param {Rules} rules
   */
  draw(review, rules) {
    /** @type {(Decision | WrittenTurn)[]} */
    const steps = [...review.decisions, ...review.written].sort((a, b) => a.round - b.round || a.seat - b.seat);
    const step = steps[this.#at];
    const goTo = (/** @type {number} */ at) => {
      this.#at = Math.max(0, Math.min(steps.length - 1, at));
      redraw();
    };
    const move = "made" in step ? step.made : { ...step, keep: null, held: null, expected: 0 };
    const player = review.players[step.seat];
    const mover = "made" in step && step.byStandIn ? player : { ...player, left: false };
    const position = t("review.step", { number: this.#at + 1, count: steps.length });
    return html`<div class="stepper">
        ${iconButton("first", t("review.first"), () => goTo(0))}
        ${iconButton("previous", t("review.previous"), () => goTo(this.#at - 1), { testId: "step-back" })}
        <input type="range" aria-label=${t("review.steps")} aria-valuetext=${position} max=${steps.length - 1}
          .value=${live(String(this.#at))} @input=${withValue((at) => goTo(Number(at)))}>
        ${iconButton("next", t("review.next"), () => goTo(this.#at + 1), { testId: "step-on" })}
        ${iconButton("last", t("review.last"), () => goTo(steps.length), { testId: "step-last" })}
      </div>
      <p role="status" data-testid="step">${position} · ${nameTag(mover)} · ${moveInWords(move, rules)}</p>
      ${"made" in step ? decisionCard(step, rules) : compactSheet(rules, step.sheet, { marks: { [step.box]: "✎" } })}`;
  }
}
