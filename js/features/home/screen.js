// The home screen: what waits for the one who is playing, the ways to play, and the three other places.

import { html, nothing } from "lit-html";
import { wasLeftByAnother } from "../../platform/storage/directory.js";
import { onGamesChanged } from "../../platform/storage/events.js";
import { settings } from "../../platform/storage/settings.js";
import { summaries } from "../../platform/storage/summaries.js";
import { fannedDice } from "../../ui/dice.js";
import { gameLine } from "../../ui/game-line.js";
import { t } from "../../ui/i18n.js";
import { Task } from "../../ui/task.js";
import { ExportReminder } from "../../widgets/export-reminder.js";
import { placeLinks } from "../../widgets/places.js";
import { lineAdvice } from "../../widgets/storage-notices.js";
import { unsolvableNote } from "../../widgets/unsolvable-note.js";
import { whoPlays } from "../../widgets/who-plays.js";
import { rulesQuestion } from "./question.js";
import { ways } from "./ways.js";

/**
 * @param {{tables: () => unknown, offers: (() => unknown)[]}} waiting draw what other features have waiting: the live
 *   tables, and a link for each offer
 * @returns {AppScreen}
 */
export function homeScreen({ tables, offers }) {
  const unfinished = new Task(async () =>
    (await summaries("unfinished")).filter((game) => !wasLeftByAnother(game)),
  ).rerunOn(onGamesChanged);
  const question = rulesQuestion();
  const reminder = new ExportReminder();
  return {
    title: () => t("app.name"),
    heading: () => html`<span class="visually-hidden">${t("app.name")}</span>`,
    layout: () => "home",
    tool: () => whoPlays({ named: true }),
    draw: () => html`<div class="hero" aria-hidden="true"><div>
        ${fannedDice()}
        <p class="wordmark">${t("app.name")}<small>${t("app.otherName")}</small></p>
      </div></div>
      ${question()}
      <div class="menu">
        <section class="for-you" aria-label=${t("home.forYou")}>
          ${continueButton(unfinished.value ?? [])} ${tables()}
          <div class="offers">${offers.map((draw) => draw())}</div>
        </section>
        ${ways(!unfinished.value?.length)}
        ${settings.setup.players.some(({ computer }) => computer) ? unsolvableNote(settings.setup.rules) : nothing}
        ${lineAdvice("line.apart", "")} ${reminder.draw()} ${placeLinks()}
      </div>`,
  };
}

/** @param {Summary[]} unfinished */
function continueButton(unfinished) {
  const latest = unfinished.find(({ id }) => id === settings.currentGame) ?? unfinished[0];
  if (!latest) return nothing;
  return html`<a class="button gold big" data-testid="continue" href="#/game/${latest.id}">${t("home.continue")}${gameLine(latest)}</a>`;
}
