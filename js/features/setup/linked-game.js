// `#/new?rules=…&players=…&seed=…&games=…`: begins a game, but asks first if another is in progress.

import { html, nothing } from "lit-html";
import { failure, startGame } from "../../game/screen.js";
import { linkWord, withoutSentence } from "../../platform/link-text.js";
import { Refusal } from "../../platform/python/engine.js";
import { specFromQuery } from "../../platform/rule-sets.js";
import { me } from "../../platform/storage/directory.js";
import { gameInProgress } from "../../platform/storage/summaries.js";
import { catalog } from "../../release.js";
import { button } from "../../ui/controls.js";
import { gameLine } from "../../ui/game-line.js";
import { t } from "../../ui/i18n.js";
import { go, stillHere } from "../../ui/screen.js";
import { Task } from "../../ui/task.js";

/** @type {ScreenForRoute} */
export function linkedGameScreen({ query }) {
  const isHere = stillHere();
  const begin = () => startGame(setupFrom(query), { replace: true });
  const inProgress = new Task(async () => {
    setupFrom(query);
    const game = await gameInProgress();
    if (!game && isHere()) begin();
    return game;
  });
  const question = (/** @type {Summary | undefined} */ game) =>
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
  return {
    title: () => t("setup.title"),
    draw: () => (inProgress.error ? failure(inProgress.error) : (question(inProgress.value) ?? nothing)),
  };
}

/** @param {URLSearchParams} query */
function setupFrom(query) {
  const count = Number(linkWord(query.get("players") || "1"));
  if (!Number.isInteger(count) || count < 1 || count > catalog.maxPlayers) {
    throw new Refusal("player_count", { most: catalog.maxPlayers });
  }
  const players = Array.from({ length: count }, () => (count === 1 ? me() : { name: "", computer: null }));
  const seed = withoutSentence(query.get("seed") ?? "");
  const games = Number(linkWord(query.get("games") ?? ""));
  // Python says which numbers will do.
  return { rules: specFromQuery(query), players, seed: seed || undefined, games: Number.isInteger(games) ? games : -1 };
}
