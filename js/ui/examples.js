// Dice that the engine has scored, to show what a rule does.

import { html, nothing } from "lit-html";
import { smallDice } from "./dice.js";
import { t } from "./i18n.js";
import { say } from "./wording.js";

/** @param {Example[]} examples */
export function exampleList(examples) {
  return examples.length ? html`<span class="examples">${examples.map(oneExample)}</span>` : nothing;
}

/** @param {Example} example */
function oneExample({ dice, box = "", result, given, firstRoll }) {
  const written = given ? html`<small>${t("switch.given", { written: say(given) })}</small>` : nothing;
  return html`<span class="example">${smallDice(dice)}
    <span>${say(box)} <b class=${result || box ? "" : "zero"}>${say(result)}</b> ${written}</span>
    ${firstRoll ? html`<small>${t("editor.onFirstRoll")}</small>` : nothing}</span>`;
}
