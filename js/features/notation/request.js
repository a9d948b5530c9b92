// What Python needs to read a text: the page's names for boxes and rules in every language, and who is playing.

import { BASE_IDS, base, PRESETS } from "../../platform/rule-sets.js";
import { me } from "../../platform/storage/directory.js";
import { boxName } from "../../ui/box-words.js";
import { inEveryLanguage, t } from "../../ui/i18n.js";

/** @type {Pick<GameTextRequest, "boxNames" | "rulesNames"> | undefined} */
let names;

/** @type {(text: string, rules: RulesSpec) => GameTextRequest} */
export function requestFor(text, rules) {
  names ??= {
    boxNames: boxNames(),
    rulesNames: Object.fromEntries(BASE_IDS.map((id) => [id, inEveryLanguage(() => t(`rules.${id}`))])),
  };
  return { text, rules, me: me(), ...names };
}

function boxNames() {
  /** @type {Record<string, string[]>} */
  const found = {};
  for (const spec of BASE_IDS.map(base))
    for (const { id = "" } of PRESETS.get(spec.id)?.boxes ?? spec.sheet?.boxes ?? [])
      found[id] = [...new Set([...(found[id] ?? []), ...inEveryLanguage(() => boxName(spec, id))])];
  return found;
}
