// The player's preferences, and the set-ups that they used last.

import { catalog, languages } from "../../release.js";
import { plainName } from "../link-text.js";
import { BASE_IDS, isSpec, preset } from "../rule-sets.js";
import { storageListener } from "./events.js";
import { readLocal, storageKey, writeLocal } from "./local.js";

const VERSION = 1;

/** In the order of the settings' dialog. */
export const OPTIONS = /** @type {const} */ ({
  language: ["auto", ...Object.keys(languages)],
  sound: ["on", "off"],
  vibration: ["on", "off"],
  coach: ["off", "hint", "warn"],
  aim: ["win", "points"],
  meter: ["off", "on"],
  tap: ["hold", "reroll"],
  sort: ["off", "on"],
  pace: ["slow", "normal", "fast", "instant"],
  shake: ["off", "on"],
  reactions: ["on", "off"],
  padEntry: ["final", "rolls"],
  theme: ["auto", "light", "dark"],
  turnAlert: ["on", "off"],
});
/** @type {Record<string, string>} For the others, the first option is the default. */
const DEFAULTS = { pace: "normal" };
const CHOICES = [...Object.keys(OPTIONS), "setup", "padSetup"];
/** For `knownRules`, when the question was skipped. */
export const NONE_KNOWN = "none";

/**
 * @typedef {{-readonly [Name in keyof typeof OPTIONS]: typeof OPTIONS[Name][number]} & {
 *   setup: Setup, padSetup: Setup, knownRules: string, myName: string, currentGame: string, chosen: string[] }} Settings
 *   `knownRules` is the id of the rule set that the player said they know, and empty until they have answered.
 *   `chosen` has those that were ever changed, which another device must not set even if they are the default again.
 *   `myName` is what a release without people called the owner, until the upgrade has made a person of them.
 */

/** @type {string | undefined} The stored text, if it couldn't be read. */
export let damagedSettings;

export const defaults = checked({});
export const settings = read();
/** @type {Partial<Settings>} The changes that storage hasn't taken. */
let unsaved = {};

/** Unlike a set-up's rules, it doesn't follow the last game, so the daily game stays the same one. */
export const usualRulesId = () => (BASE_IDS.includes(settings.knownRules) ? settings.knownRules : preset().id);

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  // Read again, since a tab that was frozen hasn't heard what the others changed.
  const stored = read();
  const next = checked({ ...stored, ...Object.assign(unsaved, changes) });
  const isChosen = (/** @type {string} */ key) =>
    stored.chosen.includes(key) || JSON.stringify(Reflect.get(next, key)) !== JSON.stringify(Reflect.get(stored, key));
  Object.assign(settings, next, { chosen: CHOICES.filter(isChosen) });
  if (writeLocal("localStorage", "settings", { version: VERSION, ...settings })) unsaved = {};
  storageListener.settingsChanged();
}

/**
 * @param {Record<string, unknown>} offered unchecked; a value that isn't allowed gives the default
 * @returns {boolean} whether any made a difference
 */
export function adoptSettings(offered) {
  const before = JSON.stringify(checked(settings));
  changeSettings(offered);
  return JSON.stringify(checked(settings)) !== before;
}

function read() {
  return checked(readLocal("localStorage", "settings", (text) => (damagedSettings = text)));
}

/**
 * @param {Record<string, any>} stored
 * @returns {Settings}
 */
function checked(stored) {
  const text = (/** @type {unknown} */ value) => (typeof value === "string" ? value : "");
  const options = Object.entries(OPTIONS).map(([key, values]) => [
    key,
    values.find((value) => value === stored[key]) ?? DEFAULTS[key] ?? values[0],
  ]);
  return {
    ...Object.fromEntries(options),
    setup: checkedSetup(stored.setup, false),
    padSetup: checkedSetup(stored.padSetup, true),
    knownRules: [...BASE_IDS, NONE_KNOWN].includes(stored.knownRules) ? stored.knownRules : "",
    myName: plainName(text(stored.myName)),
    currentGame: text(stored.currentGame),
    chosen: CHOICES.filter((key) => Array.isArray(stored.chosen) && stored.chosen.includes(key)),
  };
}

/**
 * @param {any} stored
 * @param {boolean} realDice
 * @returns {Setup}
 */
export function checkedSetup(stored, realDice) {
  const isSeat = (/** @type {any} */ seat) =>
    typeof seat?.name === "string" && (seat.computer === null || catalog.levels.includes(seat.computer));
  const seated = Array.isArray(stored?.players) && stored.players.length > 0 && stored.players.every(isSeat);
  const unnamed = Array.from({ length: realDice ? 2 : 1 }, () => ({ name: "", computer: null }));
  const plainSeat = (/** @type {Seat} */ { name, computer, number, twin, person, headStart, hints }) => ({
    name: plainName(name),
    computer,
    ...(Number.isInteger(number) && { number }),
    ...(typeof person === "string" && { person }),
    ...(computer && typeof twin === "boolean" && { twin }),
    ...(catalog.headStarts.includes(headStart ?? 0) && { headStart }),
    ...(hints === true && { hints }),
  });
  return {
    rules: isSpec(stored?.rules) ? { ...stored.rules, name: plainName(stored.rules.name) } : preset(),
    players: seated ? stored.players.slice(0, catalog.maxPadPlayers).map(plainSeat) : unnamed,
    realDice,
    sharedDice: stored?.sharedDice === true,
    ...(catalog.eveningLengths.includes(stored?.games) && { games: stored.games }),
  };
}

addEventListener("storage", (event) => {
  if (event.key !== storageKey("settings")) return;
  Object.assign(settings, checked({ ...read(), ...unsaved }));
  storageListener.settingsChanged();
});
