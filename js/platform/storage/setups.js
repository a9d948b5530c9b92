// The set-up that is being filled in, which this tab remembers until its game begins.

import { BASE_IDS, base, preset } from "../rule-sets.js";
import { readLocal, writeLocal } from "./local.js";
import { changeSettings, checkedSetup, myName, settings } from "./settings.js";

/** @typedef {"setup" | "padSetup"} Key */

/**
 * A draft is dropped once the remembered set-up that it began from has changed.
 * @param {Key} key
 */
export function draftOf(key) {
  const { setup, from } = readLocal("sessionStorage", key);
  return checkedSetup(from === JSON.stringify(settings[key]) ? setup : settings[key], key === "padSetup");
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
  const me = { name: myName(), computer: null };
  /** @type {Record<string, Seat[]>} */
  const seats = {
    alone: [me],
    computer: [me, { name: "", computer: "casual" }],
    together: [me, { name: "", computer: null }],
  };
  return Object.hasOwn(seats, way) ? seats[way] : undefined;
}

/** @type {(key: Key, setup: Setup) => void} */
export const saveDraft = (key, setup) => {
  writeLocal("sessionStorage", key, { setup, from: JSON.stringify(settings[key]) });
};

/**
 * @param {string} name of house rules
 * @param {RulesSpec | null} spec what has become of them; null if they are deleted, which leaves their base
 */
export function replaceRulesInSetups(name, spec) {
  const after = (/** @type {Setup} */ setup) => {
    const { id } = setup.rules;
    return setup.rules.name === name
      ? { ...setup, rules: spec ?? (BASE_IDS.includes(id) ? base(id) : preset()) }
      : setup;
  };
  for (const key of /** @type {Key[]} */ (["setup", "padSetup"])) {
    const draft = after(draftOf(key));
    changeSettings({ [key]: after(settings[key]) });
    saveDraft(key, draft);
  }
}
