// The set-up that is being filled in, which this tab remembers until its game begins.

import { base } from "../rule-sets.js";
import { me, withPresentNames } from "./directory.js";
import { readLocal, writeLocal } from "./local.js";
import { changeSettings, checkedSetup, settings } from "./settings.js";

/** @typedef {"setup" | "padSetup"} Key */

/**
 * A draft is dropped once the remembered set-up that it began from has changed.
 * @param {Key} key
 */
export function draftOf(key) {
  const { setup, from } = readLocal("sessionStorage", key);
  const draft = checkedSetup(from === JSON.stringify(settings[key]) ? setup : settings[key], key === "padSetup");
  // A pad that has had no names yet begins with those who last played together here.
  const isBlank = key === "padSetup" && !draft.players.some(({ name }) => name);
  const company = settings.setup.players.flatMap(({ name, person, computer }) =>
    name && !computer ? { name, person, computer } : [],
  );
  return { ...draft, players: withPresentNames(isBlank && company.length > 1 ? company : draft.players) };
}

/** @param {{players: Seat[]}} table */
export function wayOf({ players }) {
  if (players.filter(({ computer }) => !computer).length > 1) return "together";
  return players.some(({ computer }) => computer) ? "computer" : "alone";
}

/**
 * The seats to offer for a way of playing, if the last set-up was for another.
 * @param {string} way
 * @returns {Seat[] | undefined}
 */
export function usualSeats(way) {
  /** @type {Record<string, Seat[]>} */
  const seats = {
    alone: [me()],
    computer: [me(), { name: "", computer: "casual" }],
    together: [me(), { name: "", computer: null }],
  };
  return Object.hasOwn(seats, way) ? seats[way] : undefined;
}

/** @type {(key: Key, setup: Setup) => void} */
export const saveDraft = (key, setup) => {
  writeLocal("sessionStorage", key, { setup, from: JSON.stringify(settings[key]) });
};

/** @param {(rules: RulesSpec) => RulesSpec} present says what has become of some rules */
export function replaceRulesInSetups(present) {
  const after = (/** @type {Setup} */ setup) => ({ ...setup, rules: present(setup.rules) });
  for (const key of /** @type {Key[]} */ (["setup", "padSetup"])) {
    const draft = after(draftOf(key));
    changeSettings({ [key]: after(settings[key]) });
    saveDraft(key, draft);
  }
}

/** @param {string} id of the rule set that the player knows, with which every new game then begins */
export function useKnownRules(id) {
  changeSettings({ knownRules: id });
  replaceRulesInSetups(() => base(id));
}
