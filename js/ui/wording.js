// Puts text that Python has chosen into the reader's language, with the dice that it has scored as examples.

import { html, nothing } from "lit-html";
import { preset } from "../platform/rule-sets.js";
import { boxName, reminder, shortPay } from "./box-words.js";
import { smallDice } from "./dice.js";
import { clauses, listed, sentences, t } from "./i18n.js";

/**
 * @param {Wording} wording
 * @returns {string}
 */
export function say(wording) {
  if (typeof wording !== "object") return `${wording}`;
  if (wording.kind === "boxName") return boxName(preset(wording.rules), wording.box);
  if ("box" in wording) return wording.kind === "boxRule" ? reminder(wording.box) : shortPay(wording.box);
  if (wording.kind === "message") {
    const params = Object.entries(wording.params).map(([name, value]) => [
      name,
      typeof value === "number" ? value : say(value),
    ]);
    return t(wording.key, Object.fromEntries(params));
  }
  const parts = wording.parts.map(say);
  if (wording.kind === "words") return parts.join(" ");
  if (wording.kind === "clauses") return clauses(...parts);
  return wording.kind === "list" ? listed(parts) : sentences(...parts);
}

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
