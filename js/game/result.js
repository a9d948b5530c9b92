// The end of a game.

import { html, nothing } from "lit-html";
import { shareChallenge } from "../features/friends/challenge-dialog.js";
import { rematchButton, tableNews } from "../features/live/status-line.js";
import { records, recordsOf } from "../features/milestones/records.js";
import { openPlayers } from "../features/pad/players.js";
import { dropReview, reviewAndKeep, reviewIfDue } from "../platform/reviews/background.js";
import { aside, button, linkButton, problem, scrolling } from "../ui/controls.js";
import { t } from "../ui/i18n.js";
import { describeAttempt, describeEdits, describeEnd } from "../ui/narration.js";
import { scorecard } from "../ui/scorecard.js";
import { standings } from "../ui/standings.js";
import { Task } from "../ui/task.js";

/** @import { GameView } from "../protocol" */

export class Result {
  /** @type {Task<import("../features/milestones/records.js").Records>} */
  #records = new Task();
  #turn;
  #rematch;

  /**
   * @param {Readonly<import("./turn.js").Turn>} turn
   * @param {import("./celebration.js").Celebration} celebration
   * @param {() => void} rematch
   */
  constructor(turn, celebration, rematch) {
    this.#turn = turn;
    this.#rematch = rematch;
    const { session } = turn;
    session.watch((moved) => {
      if (moved) this.#records.clear();
      if (moved && session.previous?.over && !session.view?.over) dropReview(session.previous.id);
      if (!session.view?.over) return;
      const { id } = session.view;
      const hasJustEnded = moved && !session.previous?.over;
      this.#records
        .run(() => recordsOf(id))
        .then((found) => hasJustEnded && found?.bests.length && !session.closed && celebration.cheer("best", id));
      (moved ? reviewAndKeep : reviewIfDue)(id, session.record);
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
        ${ranked.length > 1 ? standings(ranked, { podium: true }) : html`<p class="final-score">${ranked[0].total}</p>`}
        ${records(this.#records.value, view.players)}
        ${aside(describeEdits(session.previous, view), { testId: "edits" })} ${aside(describeAttempt(view), { testId: "attempt" })}
        ${problem(session.refusal)} ${company ? tableNews(company) : nothing} ${this.#buttons(view)}
      </section>
      <section class="card flush">${scrolling(t("scorecard"), card)}</section>`;
  }

  /**
   * The next thing to do comes first, and alone on its line.
   * @param {GameView} view
   */
  #buttons(view) {
    const { session, company, undo } = this.#turn;
    const challenge = () => shareChallenge(session.record, view);
    const daily = `daily?rules=${view.rules.spec.id}&date=${view.daily}`;
    /** @type {(((kind: string) => unknown) | false | null | "")[]} */
    const steps = [
      view.rival &&
        session.may("challenge_link") &&
        ((kind) => button(t("challenge.reply"), challenge, { kind, testId: "challenge" })),
      view.rival && ((kind) => linkButton(t("challenge.compare"), `compare/${view.id}`, { kind, testId: "compare" })),
      view.daily && ((kind) => linkButton(t("result.shareDaily"), daily, { kind, testId: "daily-result" })),
      (kind) =>
        company
          ? rematchButton(company)
          : button(t(view.players.length > 1 ? "result.rematch" : "result.again"), this.#rematch, {
              kind,
              testId: "rematch",
            }),
      (!company || company.hasSeat) &&
        ((kind) => linkButton(t("review"), `review/${view.id}`, { kind, testId: "review" })),
      !view.rival &&
        session.may("challenge_link") &&
        ((kind) => button(t("challenge.send"), challenge, { kind, testId: "challenge" })),
    ];
    return html`<div class="buttons even next-steps">${steps.flatMap((step) => step || []).map((step, index) => step(index ? "" : "primary"))}</div>
      ${
        session.may("correct")
          ? html`<div class="buttons quiet">
              ${session.may("undo") ? button(t("pad.undo"), () => undo.retrace("undo"), { kind: "plain", testId: "undo" }) : nothing}
              ${session.may("redo") ? button(t("pad.redo"), () => undo.retrace("redo"), { kind: "plain", testId: "redo" }) : nothing}
              ${button(t("stats.rename"), () => openPlayers(session), { kind: "plain", testId: "players" })}
              <p class="note">${t("pad.tapToCorrect")}</p>
            </div>`
          : nothing
      }`;
  }
}
