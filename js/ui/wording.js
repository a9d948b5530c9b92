// Puts text that Python has chosen into the reader's language.

import { preset } from "../platform/rule-sets.js";
import { boxName, reminder, shortPay } from "./box-words.js";
import { listed, sentences, t } from "./i18n.js";

/**
 * @param {Wording} wording
 * @returns {string}
 */
export function say(wording) {
  if (typeof wording !== "object") return `${wording}`;
  if (wording.kind === "boxName") return boxName(preset(wording.rules), wording.box);
  if ("box" in wording) return wording.kind === "boxRule" ? reminder(wording.box) : shortPay(wording.box);
  if (wording.kind === "message") {
    const params = Object.entries(wording.params).map(([name, value]) => [name, say(value)]);
    return t(wording.key, Object.fromEntries(params));
  }
  const parts = wording.parts.map(say);
  if (wording.kind === "words") return parts.join(" ");
  return wording.kind === "list" ? listed(parts) : sentences(...parts);
}
