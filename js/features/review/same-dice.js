// The review of two games on the same dice, and where their players chose differently.

import { html } from "lit-html";
import { askSolved } from "../../platform/solutions/solutions.js";
import { moveLabel } from "../../ui/advice.js";
import { smallDice } from "../../ui/dice.js";
import { t } from "../../ui/i18n.js";
import { nameTag } from "../../ui/players.js";
import { costBadges, whenInWords } from "./move-card.js";
import { outlookChart, verdict } from "./verdict.js";
import { Walkthrough } from "./walkthrough.js";

/**
 * @param {string} code of a reply, which holds both games
 * @param {Rules} rules
 * @param {string[]} roles what to call a player who gave no name
 * @param {URLSearchParams} place
 */
export async function comparePlay(code, rules, roles, place) {
  const { review, partings } = await askSolved({ op: "compare_play", code, roles });
  const walkthrough = new Walkthrough(rules, review, place);
  const parting = (/** @type {Decision[]} */ pair) => html`<li class="parting" data-testid="parting">
    <p class="where">${whenInWords(pair[0])} ${smallDice(pair[0].position.dice)}</p>
    ${pair.map(
      (decision, side) => html`<p>${nameTag(review.players[side])}
        <span class="move">${moveLabel(decision.made, rules)}</span> ${costBadges(decision)}</p>`,
    )}
  </li>`;
  const whereTheyParted = () => html`<section class="card">
    <h2>${t("challenge.partings")}</h2>
    <p class="note">${t(partings.length ? "challenge.partingsNote" : "challenge.noPartings")}</p>
    <ul class="rows">${partings.map(parting)}</ul>
  </section>`;
  return {
    summary: () => html`<section class="card">${review.players.map(verdict)} ${outlookChart(review)}</section>`,
    details: () => html`<div class="cards">${walkthrough.draw()} ${whereTheyParted()}</div>`,
    drawn: () => walkthrough.keepPlace(),
    keydown: (/** @type {KeyboardEvent} */ event) => walkthrough.keydown(event),
  };
}
