// `#/new?rules=…&players=…&seed=…`: begins a game, but asks first if another is in progress.

import { html, nothing } from "lit-html";
import { t } from "../app/i18n.js";
import { go, isStillOn } from "../app/screen.js";
import { button } from "../components/controls.js";
import { gameLine } from "../components/game-line.js";
import { Task } from "../components/task.js";
import { failure, startGame } from "../game/screen.js";
import { catalog } from "../release.js";
import { Refusal } from "../runtime/engine.js";
import { linkWord, withoutSentence } from "../runtime/link-text.js";
import { specFromQuery } from "../runtime/rulesets.js";
import { myName } from "../storage/settings.js";
import { gameInProgress } from "../storage/summaries.js";

/** @param {import("../app/screen.js").Route} route */
export function linkedGameScreen({ query }) {
  const begin = () => startGame(setupFrom(query), { replace: true });
  const inProgress = new Task(async () => {
    setupFrom(query);
    const game = await gameInProgress();
    if (!game && isStillOn(asking)) begin();
    return game;
  });
  const question = (/** @type {import("../runtime/protocol").Summary | undefined} */ game) =>
    game &&
    html`<section class="card" data-testid="replace-question">
      <h2>${t("link.inProgress")}</h2>
      <div class="game-row">${gameLine(game)}</div>
      <p>${t("link.kept")}</p>
      <div class="buttons even">
        ${button(t("link.continue"), () => go(`game/${game.id}`, { replace: true }), { kind: "primary", testId: "keep-game" })}
        ${button(t("link.start"), begin, { testId: "start-new" })}
      </div>
    </section>`;
  const asking = {
    title: () => t("setup.title"),
    draw: () => (inProgress.error ? failure(inProgress.error) : (question(inProgress.value) ?? nothing)),
  };
  return asking;
}

/** @param {URLSearchParams} query */
function setupFrom(query) {
  const count = Number(linkWord(query.get("players") || "1"));
  if (!Number.isInteger(count) || count < 1 || count > catalog.maxPlayers) {
    throw new Refusal("player_count", { most: catalog.maxPlayers });
  }
  const players = Array.from({ length: count }, () => ({ name: count === 1 ? myName() : "", computer: null }));
  const seed = withoutSentence(query.get("seed") ?? "");
  return { rules: specFromQuery(query), players, seed: seed || undefined };
}
