// What Python needs to read a text: the page's names for boxes and rules in every language, and who is playing.

import { BASE_IDS, BUILT_IN } from "../../platform/rule-sets.js";
import { me } from "../../platform/storage/directory.js";
import { boxName } from "../../ui/box-words.js";
import { inEveryLanguage } from "../../ui/every-language.js";
import { namesOf } from "../../ui/rules-names.js";

/** @type {Pick<GameTextRequest, "boxNames" | "rulesNames"> | undefined} */
let names;

/** @type {(text: string, rules: RulesSpec) => GameTextRequest} */
export function requestFor(text, rules) {
  names ??= {
    boxNames: boxNames(),
    rulesNames: Object.fromEntries(BASE_IDS.map((id) => [id, inEveryLanguage(() => namesOf(id)).flat()])),
  };
  return { text, rules, me: me(), ...names };
}

function boxNames() {
  /** @type {Record<string, string[]>} */
  const found = {};
  for (const { spec, boxes } of BUILT_IN.values())
    for (const { id } of boxes)
      found[id] = [...new Set([...(found[id] ?? []), ...inEveryLanguage(() => boxName(spec, id))])];
  return found;
}
