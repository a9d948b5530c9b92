import { html } from "lit-html";
import { formatDate, t } from "./i18n.js";
import { nameTag } from "./players.js";
import { rulesName } from "./rules-names.js";

/**
 * A stored game in two lines: who scored what, and what kind of game it is.
 * @param {Summary} game
 */
export function gameLine(game) {
  const won = (/** @type {{place: number}} */ { place }) =>
    game.state === "over" && game.players.length > 1 && place === 1;
  const facts = [
    game.daily && (game.state === "over" ? t("daily") : t("game.daily", { date: formatDate(game.daily) })),
    game.again && t(game.daily ? "game.repeat" : "game.secondTry"),
    game.realDice && t("pad"),
    game.players.some(({ headStart }) => headStart) && t("handicap.headStart"),
    game.state === "over" ? formatDate(game.updated, true) : t("game.round", game),
  ];
  return html`<span class="game-line">
    <span class="scores">${game.players.map(
      (player) =>
        html`<span class=${won(player) ? "won" : ""}>${nameTag(player)}${t("join.label")}<b>${player.total}</b></span> `,
    )}</span>
    <small><bdi>${rulesName(game.rules)}</bdi> · ${facts.filter(Boolean).join(" · ")}</small>
  </span>`;
}
