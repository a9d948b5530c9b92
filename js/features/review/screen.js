// The review of a finished game, or of someone's replay link.

import { html, nothing } from "lit-html";
import { ask } from "../../platform/python/engine.js";
import { openGame } from "../../platform/storage/games.js";
import { settings } from "../../platform/storage/settings.js";
import { parseAddress } from "../../ui/addresses.js";
import { button, linkButton, scrolling } from "../../ui/controls.js";
import { sentences, t } from "../../ui/i18n.js";
import { rulesName } from "../../ui/rules-names.js";
import { scorecard } from "../../ui/scorecard.js";
import { shareLink } from "../../ui/share.js";
import { standings } from "../../ui/standings.js";
import { Task } from "../../ui/task.js";
import { ReviewInView } from "./open-review.js";
import { outlookChart, verdict } from "./verdict.js";
import { chanceChart, chanceSums, chancesComing, chanceTable, turningPoints } from "./win-chart.js";

/** @import { Route, Screen } from "../../ui/screen.js" */

/** @param {Route} route */
export function reviewScreen({ argument }) {
  return reviewOf(() => openGame(argument), true);
}

/** @param {Saved} game someone else's, from a replay link: nothing of it is stored */
export function replayScreen(game) {
  return reviewOf(async () => game, false);
}

/**
 * @param {() => Promise<Saved>} load
 * @param {boolean} own
 * @returns {Screen}
 */
function reviewOf(load, own) {
  // Read at once, since a link's address is about to be tidied.
  const place = parseAddress(location.hash).route.query;
  /** @type {Task<ReviewInView>} */
  const findings = new Task();
  let [closed, aim] = [false, settings.aim];
  /** @type {(loaded: Saved, from: URLSearchParams) => unknown} */
  const review = (loaded, from) => {
    const asked = aim;
    const stopped = () => closed || aim !== asked;
    findings.run(() => ReviewInView.of(loaded, { own, place: from, stopped }));
  };
  const game = new Task(async () => {
    const loaded = await load();
    review(loaded, place);
    return loaded;
  });

  const drawn = () => {
    findings.value?.walkthrough.keepPlace();
    // The settings open over this screen, and the aim decides what is a mistake.
    if (aim === settings.aim || !game.value) return;
    aim = settings.aim;
    review(game.value, parseAddress(location.hash).route.query);
  };

  const whole = (/** @type {Saved} */ { view, record }) => html`
    <div class="cards">
      ${own ? nothing : html`<section class="card"><h2><bdi>${rulesName(view.rules.spec)}</bdi></h2>${standings(view.players)}</section>`}
      ${findings.value ? chances(findings.value, view.rules) : nothing}
      <section class="card">${findings.draw(
        (found) => html`${verdicts(found, view, "first")}
        <details><summary>${t("review.howToRead")}</summary>
          <p class="note">${sentences(t("review.explained"), view.players.length > 1 && t(`review.explained.${aim}`))}</p></details>`,
      )}</section>
    </div>
    ${findings.value?.walkthrough.draw()}
    <div class="cards">
      ${findings.value?.review.fortunes ? chanceSums(findings.value.review, findings.value.review.fortunes) : nothing}
      ${findings.value ? html`<section class="card">${verdicts(findings.value, view, "rest")} ${outlookChart(findings.value.review.players)}</section>` : nothing}
      <section class="card flush">${scrolling(t("scorecard"), scorecard(view.rules, view.players))}</section>
      ${own ? waysOut(view.id, record) : nothing}
    </div>`;

  return {
    title: () => t(own ? "review" : "review.replay"),
    layout: () => "reading split reviewing",
    draw: () => game.drawCards(whole),
    drawn,
    close: () => {
      closed = true;
    },
    keydown: (event) => findings.value?.walkthrough.keydown(event),
  };
}

/**
 * @param {ReviewInView} findings
 * @param {Rules} rules
 */
function chances(findings, rules) {
  const { review, walkthrough, rest } = findings;
  const { fortunes } = review;
  if (!fortunes && !review.unweighed.length) return nothing;
  const coming = () => chancesComing(findings.progress, rest.error && rest.draw(() => nothing));
  return html`<section class="card chances" data-testid="chances">${
    fortunes
      ? html`${chanceChart(review, fortunes)}
        ${turningPoints(review, fortunes, rules, (point) => walkthrough.showMove(point))} ${chanceTable(review, fortunes)}`
      : coming()
  }</section>`;
}

/**
 * @param {ReviewInView} findings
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
