// The end of a game.

import { html, nothing } from "lit-html";
import { decimal, t } from "../app/i18n.js";
import { shareChallenge } from "../components/challenge-dialog.js";
import { aside, button, linkButton, problem, scrolling } from "../components/controls.js";
import { describeAttempt, describeEdits, describeEnd } from "../components/narration.js";
import { scorecard } from "../components/scorecard.js";
import { shareLink } from "../components/share.js";
import { standings } from "../components/standings.js";
import { Task } from "../components/task.js";
import { ask } from "../runtime/engine.js";
import { rematchButton, tableNews } from "./live/talk.js";
import { reviewAndKeep } from "./reviews.js";

/** @import { GameView, Review } from "../runtime/protocol" */

export class Result {
  /** @type {Task<Review>} */
  #review = new Task();
  #turn;
  #rematch;

  /**
   * @param {Readonly<import("./turn.js").Turn>} turn
   * @param {() => void} rematch
   */
  constructor(turn, rematch) {
    this.#turn = turn;
    this.#rematch = rematch;
    const { session } = turn;
    session.watch((moved) => {
      if (moved) this.#review.clear();
      if (!session.view?.over) return;
      // House rules aren't solved unasked; their review waits for its button.
      this.#review.run(() => reviewAndKeep(session.record, { solve: false }));
      // Asked now, when there is something to lose, since some browsers put the question to the player.
      navigator.storage?.persist?.().catch(() => false);
    });
  }

  /** @param {GameView} view */
  draw(view) {
    const { session, columns, company, correct } = this.#turn;
    const card = scorecard(view.rules, columns, {
      testedSeats: view.players.length,
      onCorrect: session.may("correct") ? correct : undefined,
    });
    const ranked = view.rival
      ? columns.map((player, column) => ({ ...player, place: view.rival?.places[column] }))
      : columns;
    return html`<section class="card result" data-testid="result">
        <h2 tabindex="-1">${ranked.length > 1 ? describeEnd({ ...view, players: ranked }) : t("result.final")}</h2>
        ${ranked.length > 1 ? standings(ranked) : html`<p class="final-score">${ranked[0].total}</p>`}
        ${aside(describeEdits(session.previous, view), { testId: "edits" })} ${aside(describeAttempt(view), { testId: "attempt" })}
        ${this.#figures(view)} ${problem(session.refusal)} ${company ? tableNews(company) : nothing} ${this.#buttons(view)}
      </section>
      <section class="card flush">${scrolling(t("scorecard"), card)}</section>`;
  }

  /** @param {GameView} view */
  #figures(view) {
    const review = this.#review.value;
    if (!review || view.seededSeat === null) return nothing;
    const { par, accuracy } = review.players[view.seededSeat];
    return html`<dl class="figures">
      <div><dt>${t("result.accuracy")}</dt><dd>${decimal(accuracy ?? 0)}%</dd></div>
      <div><dt>${t("result.perfect")}</dt><dd data-testid="perfect-total">${review.perfect}</dd></div>
      <div><dt>${t("review.par")}</dt><dd>${decimal(par)}</dd></div>
    </dl>`;
  }

  /** @param {GameView} view */
  #buttons(view) {
    const { session, company } = this.#turn;
    const isStored = !company || company.hasSeat;
    const challenge = () => shareChallenge(session.record, view);
    const replayLink = () => shareLink("result.replayLink", () => ask({ op: "replay_link", record: session.record }));
    const special = view.rival || view.daily;
    return html`<div class="buttons even">
        ${view.daily ? linkButton(t("daily.share"), `daily?rules=${view.rules.spec.id}&date=${view.daily}`, { kind: "primary", testId: "daily-result" }) : nothing}
        ${view.rival ? linkButton(t("challenge.compare"), `compare/${view.id}`, { kind: "primary", testId: "compare" }) : nothing}
        ${company ? rematchButton(company) : button(t(view.players.length > 1 ? "result.rematch" : "result.again"), this.#rematch, { kind: special ? "" : "primary", testId: "rematch" })}
        ${isStored ? linkButton(t("review"), `review/${view.id}`, { testId: "review" }) : nothing}
        ${session.may("challenge_link") ? button(t(view.rival ? "challenge.reply" : "challenge.send"), challenge, { testId: "challenge" }) : nothing}
      </div>
      <div class="buttons quiet">
        ${button(t("result.replayLink"), replayLink, { kind: "plain", testId: "replay-link" })}
        ${isStored ? linkButton(t("print.now"), `print/${view.id}`, { kind: "plain", testId: "print-game" }) : nothing}
        ${session.may("undo") ? button(t("pad.undo"), () => this.#turn.undo.retrace("undo"), { kind: "plain", testId: "undo" }) : nothing}
        ${session.may("redo") ? button(t("pad.redo"), () => this.#turn.undo.retrace("redo"), { kind: "plain", testId: "redo" }) : nothing}
      </div>
      ${session.may("correct") ? html`<p class="note">${t("pad.tapToCorrect")}</p>` : nothing}`;
  }
}
