import { html, nothing } from "lit-html";
import { listed, percent, t } from "../app/i18n.js";
import { button, linkButton } from "../components/controls.js";
import { face } from "../components/dice.js";
import { gameLine } from "../components/game-line.js";
import { icon } from "../components/icons.js";
import { ExportReminder, lineAdvice, offlineLine } from "../components/keeping.js";
import { Task } from "../components/task.js";
import { playerName, rulesName } from "../components/words.js";
import { startGame, startLesson } from "../game/screen.js";
import { version } from "../release.js";
import { engineStatus } from "../runtime/engine.js";
import { onGamesChanged } from "../storage/news.js";
import { settings } from "../storage/settings.js";
import { summaries } from "../storage/summaries.js";
import { MyTables } from "./my-tables.js";

/** @import { Summary } from "../runtime/protocol" */

/** @type {[route: string, label: string, icon: import("../components/icons.js").IconName][]} */
const TILES = [
  ["daily", "daily", "calendar"],
  ["friends", "friends", "crown"],
  ["setup/pad", "pad", "sheet"],
  ["practice", "practice", "target"],
];
const LINKS = ["rules", "history", "stats", "analyse", "house", "print", "data"];

/** @returns {import("../app/screen.js").Screen} */
export function homeScreen() {
  const unfinished = new Task(() => summaries("unfinished"));
  const [reminder, tables] = [new ExportReminder(), new MyTables()];
  return {
    title: () => t("app.name"),
    heading: () => html`<span class="visually-hidden">${t("app.name")}</span>`,
    layout: () => "home",
    draw: () => html`<div class="hero" aria-hidden="true">
        <div class="hero-dice">${[5, 3, 1, 4, 6].map((value) => html`<span class="cube">${face(value)}</span>`)}</div>
        <p class="wordmark">${t("app.name")}<small>${t("app.otherName")}</small></p>
      </div>
      <div class="menu">
        ${tables.draw()}
        <div class="start">${startButtons(unfinished.value ?? [])}</div>
        <nav aria-label=${t("home.more")}>
          <ul class="tiles">${TILES.map(
            ([route, label, picture]) =>
              html`<li><a href="#/${route}" data-testid="to-${label}">${icon(picture)}${t(label)}</a></li>`,
          )}</ul>
          <ul class="links">${LINKS.map((route) => html`<li><a href="#/${route}" data-testid="to-${route}">${t(route)}</a></li>`)}</ul>
        </nav>
        <p class="version"><span data-testid="version">${footer()}</span>${offlineLine()}</p>
        ${lineAdvice("line.apart", "")} ${reminder.draw()}
      </div>`,
    close: onGamesChanged(() => tables.refresh()),
  };
}

/** @param {Summary[]} unfinished */
function startButtons(unfinished) {
  const { setup } = settings;
  const latest = unfinished.find(({ id }) => id === settings.currentGame) ?? unfinished[0];
  const players = listed(setup.players.map((seat, index) => playerName({ ...seat, seat: index })));
  const alone = setup.players.length === 1 && !setup.players[0].name && !setup.players[0].computer;
  return html`${
    latest
      ? html`<a class="button gold big" data-testid="continue" href="#/game/${latest.id}">${t("home.continue")}${gameLine(latest)}</a>`
      : nothing
  }
    <button class="button ${latest ? "on-felt" : "gold"} big" data-testid="play" @click=${() => startGame(setup, { roll: true })}>
      ${t(latest ? "home.playNew" : "home.play")}
      <small><bdi>${rulesName(setup.rules)}</bdi> · ${alone ? t("home.solo") : players}</small>
    </button>
    <a class="button on-felt" data-testid="to-live" href="#/live/new">${icon("friends")}${t("live")}</a>
    <div class="buttons even">
      ${linkButton(t("home.setup"), "setup", { kind: "on-felt", testId: "to-setup" })}
      ${settings.currentGame ? nothing : button(t("guide.start"), startLesson, { kind: "on-felt", testId: "learn" })}
    </div>`;
}

function footer() {
  const { phase, progress } = engineStatus();
  return phase === "loading" ? t("prompt.loading", { percent: percent(progress) }) : t("version", { version });
}
