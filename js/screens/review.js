// The review of a finished game, or of someone's replay link.

import { html, nothing } from "lit-html";
import { parseAddress } from "../app/addresses.js";
import { today } from "../app/clock.js";
import { t } from "../app/i18n.js";
import { button, linkButton, scrolling } from "../components/controls.js";
import { outlookChart, verdict } from "../components/review.js";
import { rulesName } from "../components/rules-names.js";
import { scorecard } from "../components/scorecard.js";
import { shareLink } from "../components/share.js";
import { standings } from "../components/standings.js";
import { Task } from "../components/task.js";
import { everyMove, Walkthrough } from "../components/walkthrough.js";
import { reviewAndKeep } from "../game/reviews.js";
import { ask } from "../runtime/engine.js";
import { askWithTable } from "../runtime/tables.js";
import { openGame } from "../storage/games.js";

/** @import { Route, Screen } from "../app/screen.js" */
/** @import { GameView, Review, Saved, Who } from "../runtime/protocol" */
/** @typedef {{review: Review, walkthrough: Walkthrough}} Findings */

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
  // Read at once, since a link's address is about to be tidied.
  const place = parseAddress(location.hash).route.query;
  /** @type {Task<Findings>} */
  const findings = new Task();
  const game = new Task(async () => {
    const loaded = await load();
    findings.run(async () => {
      const review = await makeReview(loaded.record);
      const sides = review.players.map((player) => ({ player, review }));
      const walkthrough = new Walkthrough(loaded.view.rules, sides, place, {
        moves: everyMove(review),
        opensOn: own ? "mistake" : "move",
      });
      return { review, walkthrough };
    });
    return loaded;
  });

  const whole = (/** @type {Saved} */ { view, record }) => html`
    <section class="card">
      ${own ? nothing : html`<h2><bdi>${rulesName(view.rules.spec)}</bdi></h2>${standings(view.players)}`}
      ${findings.draw(
        (found) => html`${verdicts(found, view, "first")}
        <details><summary>${t("review.howToRead")}</summary><p class="note">${t("review.explained")}</p></details>`,
      )}
    </section>
    ${findings.value?.walkthrough.draw()}
    <div class="cards">
      ${findings.value ? html`<section class="card">${verdicts(findings.value, view, "rest")} ${outlookChart(findings.value.review.players)}</section>` : nothing}
      <section class="card flush">${scrolling(t("scorecard"), scorecard(view.rules, view.players))}</section>
      ${own ? waysOut(view.id, record) : nothing}
    </div>`;

  return {
    title: () => t(own ? "review" : "review.replay"),
    layout: () => "reading split reviewing",
    draw: () => game.drawCards(whole),
    drawn: () => findings.value?.walkthrough.keepPlace(),
    keydown: (event) => findings.value?.walkthrough.keydown(event),
  };
}

/**
 * @param {Findings} findings
 * @param {GameView} view
 * @param {"first" | "rest"} part at a full table only one sum comes first, or the mistakes would be far down
 */
function verdicts({ review: { players, perfect }, walkthrough }, view, part) {
  const comesFirst = (/** @type {Who} */ { seat }) => players.length <= 2 || seat === walkthrough.player.seat;
  const sameDice = html`<p class="same-dice">${t("review.perfect")} <b data-testid="perfect-total">${perfect}</b></p>`;
  return players
    .filter((player) => comesFirst(player) === (part === "first"))
    .map(
      (player) => html`${verdict({ ...player, helped: view.players[player.seat].helped })}
        ${player.seat === view.seededSeat ? sameDice : nothing}`,
    );
}

/**
 * @param {string} id
 * @param {string} record
 */
function waysOut(id, record) {
  const replayLink = () => shareLink("review.replayLink", () => ask({ op: "replay_link", record }));
  return html`<div class="buttons even">
    ${button(t("review.replayLink"), replayLink, { kind: "on-felt", testId: "replay-link" })}
    ${linkButton(t("print.now"), `print/${id}`, { kind: "on-felt", testId: "print-game" })}
    ${linkButton(t("review.back"), `game/${id}`, { kind: "on-felt" })}
  </div>`;
}
