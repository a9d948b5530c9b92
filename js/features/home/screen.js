import { html, nothing } from "lit-html";
import { startGame } from "../../game/screen.js";
import { engineStatus } from "../../platform/python/engine.js";
import { me, wasLeftByAnother, withPresentNames } from "../../platform/storage/directory.js";
import { onGamesChanged } from "../../platform/storage/events.js";
import { settings } from "../../platform/storage/settings.js";
import { wayOf } from "../../platform/storage/setups.js";
import { summaries } from "../../platform/storage/summaries.js";
import { version } from "../../release.js";
import { fannedDice } from "../../ui/dice.js";
import { gameLine } from "../../ui/game-line.js";
import { listed, percent, t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { playerName } from "../../ui/players.js";
import { rulesName } from "../../ui/rules-names.js";
import { Task } from "../../ui/task.js";
import { ExportReminder } from "../../widgets/export-reminder.js";
import { lineAdvice, offlineLine } from "../../widgets/storage-notices.js";
import { unsolvableNote } from "../../widgets/unsolvable-note.js";
import { whoPlays } from "../../widgets/who-plays.js";

/** @typedef {[route: string, name: string, icon: IconName]} Place */

/** @type {Place[]} */
const WAYS = [
  ["setup/computer", "computer", "computer"],
  ["setup/together", "together", "friends"],
  ["live/new", "live", "globe"],
  ["setup/pad", "pad", "sheet"],
];
/** @type {Place[]} */
const MORE = [
  ["learn", "learn", "learn"],
  ["rules", "rules", "book"],
  ["friends", "friends", "crown"],
  ["milestones", "milestones", "medal"],
  ["people", "people", "friends"],
  ["history", "history", "clock"],
  ["stats", "stats", "chart"],
  ["practice", "practice", "target"],
  ["analyse", "analyse", "search"],
  ["house", "house", "pencil"],
  ["print", "print", "print"],
  ["data", "data", "save"],
];

/** So that Back finds it as it was left. */
let moreIsOpen = false;

/**
 * @param {Record<"above" | "below", (() => unknown)[]>} cards draw what other features show around the ways to play
 * @returns {AppScreen}
 */
export function homeScreen({ above, below }) {
  const unfinished = new Task(async () =>
    (await summaries("unfinished")).filter((game) => !wasLeftByAnother(game)),
  ).rerunOn(onGamesChanged);
  const reminder = new ExportReminder();
  return {
    title: () => t("app.name"),
    heading: () => html`<span class="visually-hidden">${t("app.name")}</span>`,
    layout: () => "home",
    tool: () => whoPlays({ named: true }),
    draw: () => html`<div class="hero" aria-hidden="true">
        ${fannedDice()}
        <p class="wordmark">${t("app.name")}<small>${t("app.otherName")}</small></p>
      </div>
      <div class="menu">
        ${continueButton(unfinished.value ?? [])}
        ${above.map((draw) => draw())}
        <nav class="ways" aria-label=${t("home.ways")}>${ways(Boolean(unfinished.value?.length))}</nav>
        ${settings.setup.players.some(({ computer }) => computer) ? unsolvableNote(settings.setup.rules) : nothing}
        ${below.map((draw) => draw())}
        ${more()}
        ${lineAdvice("line.apart", "")}
        ${reminder.draw()}
      </div>`,
  };
}

/** @param {Summary[]} unfinished */
function continueButton(unfinished) {
  const latest = unfinished.find(({ id }) => id === settings.currentGame) ?? unfinished[0];
  if (!latest) return nothing;
  return html`<a class="button gold big" data-testid="continue" href="#/game/${latest.id}">${t("home.continue")}${gameLine(latest)}</a>`;
}

/**
 * The set-up that was used last is one tap from its first roll, and so is a game alone.
 * @param {boolean} mayContinue
 */
function ways(mayContinue) {
  const { setup } = settings;
  const wasAlone = wayOf(setup) === "alone";
  const alone = () => ({ rules: setup.rules, players: [me()] });
  const again = () => ({ ...setup, players: withPresentNames(setup.players) });
  const rules = html`<bdi>${rulesName(setup.rules)}</bdi>`;
  const names = listed(setup.players.map((player, seat) => playerName({ ...player, seat })));
  const lead = mayContinue ? "on-felt" : "gold";
  return html`${
    wasAlone
      ? nothing
      : html`<button class="button way wide ${lead}" data-testid="play" @click=${() => startGame(again(), { roll: true })}>
          ${icon("again")}<span>${t("home.again")}<small>${rules} · ${names}</small></span></button>`
  }
    <div class="alone">
      <button class="button way ${wasAlone ? lead : "on-felt"}" data-testid=${wasAlone ? "play" : "play-alone"} @click=${() => startGame(alone(), { roll: true })}>
        ${icon("person")}<span>${t("way.alone")}<small>${rules}</small></span></button>
      <a class="button on-felt" data-testid="to-setup" href="#/setup/alone">${t("home.setup")}</a>
    </div>
    ${WAYS.map(([route, name, picture]) => html`<a class="button way on-felt" data-testid="to-${name}" href="#/${route}">${icon(picture)}<span>${t(`way.${name}`)}</span></a>`)}`;
}

function more() {
  const { phase, progress } = engineStatus();
  const onToggle = (/** @type {Event} */ event) => {
    moreIsOpen = /** @type {HTMLDetailsElement} */ (event.target).open;
  };
  return html`<details class="more" ?open=${moreIsOpen} @toggle=${onToggle}>
    <summary data-testid="more">${t("home.more")}${icon("next")}</summary>
    <ul class="tiles">${MORE.map(([route, name, picture]) => html`<li><a href="#/${route}" data-testid="to-${name}">${icon(picture)}${t(name)}</a></li>`)}</ul>
    <p class="version"><span data-testid="version">${phase === "loading" ? t("prompt.loading", { percent: percent(progress) }) : t("version", { version })}</span>${offlineLine()}</p>
  </details>`;
}
