// The review of a finished game, or of someone's replay link.

import { html, nothing } from "lit-html";
import { ask } from "../../platform/python/engine.js";
import { directory } from "../../platform/storage/directory.js";
import { openGame } from "../../platform/storage/games.js";
import { settings } from "../../platform/storage/settings.js";
import { parseAddress } from "../../ui/addresses.js";
import { button, linkButton, scrolling } from "../../ui/controls.js";
import { sentences, t } from "../../ui/i18n.js";
import { rulesName } from "../../ui/rules-names.js";
import { scorecard } from "../../ui/scorecard.js";
import { stillHere } from "../../ui/screen.js";
import { shareLink } from "../../ui/share.js";
import { standings } from "../../ui/standings.js";
import { Task } from "../../ui/task.js";
import { copyAsText } from "../../widgets/copy-as-text.js";
import { openReview } from "./open-review.js";
import { storyCard } from "./story.js";
import { outlookChart, unknownsNote } from "./verdict.js";
import { chanceSums, winChartCard } from "./win-chart.js";

/** @import { OpenReview } from "./open-review.js" */

/** @type {ScreenForRoute} */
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
 * @returns {AppScreen}
 */
function reviewOf(load, own) {
  /** @type {Task<OpenReview & {story: () => unknown}>} */
  const opened = new Task();
  const isHere = stillHere();
  let { aim } = settings;
  /** @type {(loaded: Saved, place: URLSearchParams) => unknown} */
  const open = (loaded, place) => {
    aim = settings.aim;
    const asked = aim;
    // A tap on the review for the former aim would be lost when this one arrives.
    opened.clear();
    opened.run(async () => {
      const review = await openReview(loaded, { own, place, stopped: () => !isHere() || aim !== asked });
      return { ...review, story: storyCard(review.walkthrough, loaded.view) };
    });
  };
  // Read at once, since a link's address is about to be tidied.
  const { query } = parseAddress(location.hash).route;
  const game = new Task(async () => {
    const loaded = await load();
    open(loaded, query);
    return loaded;
  });

  const whole = (/** @type {Saved} */ saved) => {
    const { view } = saved;
    const walkthrough = opened.value?.walkthrough;
    const howToRead = html`<details><summary>${t("review.howToRead")}</summary>
      <p class="note">${sentences(t("review.explained"), view.players.length > 1 && t(`review.explained.${aim}`))}</p></details>`;
    return html`<div class="cards">${opened.drawCards(({ story }) => story())}</div>
      ${walkthrough?.draw()}
      <div class="cards">
        ${own ? nothing : html`<section class="card"><h2><bdi>${rulesName(view.rules.spec)}</bdi></h2>${standings(view.players)}</section>`}
        ${opened.value && winChartCard(opened.value, view.rules)}
        ${
          walkthrough &&
          html`${chanceSums(walkthrough.review)}
          <section class="card">${outlookChart(walkthrough.review)} ${unknownsNote(walkthrough.player)} ${howToRead}</section>`
        }
        <section class="card flush">${scrolling(t("scorecard"), scorecard(view.rules, view.players))}</section>
        ${own ? waysOut(saved) : html`<div class="buttons even">${copyAsText(saved.record)}</div>`}
      </div>`;
  };

  return {
    title: () => t(own ? "review" : "review.replay"),
    layout: () => "reading split reviewing",
    draw: () => game.drawCards(whole),
    drawn: () => {
      opened.value?.walkthrough.keepPlace();
      // The settings open over this screen, and the aim decides what is a mistake.
      if (aim !== settings.aim && game.value) open(game.value, parseAddress(location.hash).route.query);
    },
    keydown: (event) => opened.value?.walkthrough.keydown(event),
  };
}

/** @param {Saved} game */
function waysOut({ view: { id }, record }) {
  const replayLink = () =>
    shareLink("review.replayLink", () => ask({ op: "replay_link", record, people: directory() }));
  return html`<div class="buttons even">
    ${button(t("review.replayLink"), replayLink, { kind: "on-felt", testId: "replay-link" })}
    ${copyAsText(record)}
    ${linkButton(t("print.now"), `print/${id}`, { kind: "on-felt", testId: "print-game" })}
    ${linkButton(t("review.back"), `game/${id}`, { kind: "on-felt" })}
  </div>`;
}
