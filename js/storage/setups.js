// The set-up that is being filled in, which this tab keeps until its game begins.

import { PRESETS, preset } from "../runtime/rulesets.js";
import { readLocal, writeLocal } from "./local.js";
import { changeSettings, checkedSetup, settings } from "./settings.js";

/** @import { RulesSpec, Setup } from "../runtime/protocol" */
/** @typedef {"setup" | "padSetup"} Key */

/**
 * A draft holds for as long as the remembered set-up that it began from.
 * @param {Key} key
 */
export function draftOf(key) {
  const { setup, from } = readLocal("sessionStorage", key);
  return checkedSetup(from === JSON.stringify(settings[key]) ? setup : settings[key], key === "padSetup");
}

/** @type {(key: Key, setup: Setup) => void} */
export const keepDraft = (key, setup) => {
  writeLocal("sessionStorage", key, { setup, from: JSON.stringify(settings[key]) });
};

/**
 * @param {string} name of house rules
 * @param {RulesSpec | null} spec what has become of them; null if they are deleted, which leaves their preset
 */
export function replaceRulesInSetups(name, spec) {
  const after = (/** @type {Setup} */ setup) => {
    const { id } = setup.rules;
    return setup.rules.name === name ? { ...setup, rules: spec ?? preset(PRESETS.has(id) ? id : undefined) } : setup;
  };
  for (const key of /** @type {Key[]} */ (["setup", "padSetup"])) {
    const draft = after(draftOf(key));
    changeSettings({ [key]: after(settings[key]) });
    keepDraft(key, draft);
  }
}
