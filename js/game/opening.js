// Opening a game: the check of its players' names, and what can be drawn of it before Python has answered.

import { ask } from "../platform/python/engine.js";
import { isHouse, PRESETS } from "../platform/rule-sets.js";
import { catalog, version } from "../release.js";
import { inEveryLanguage } from "../ui/i18n.js";
import { playerName } from "../ui/players.js";
import { scorecard } from "../ui/scorecard.js";

/**
 * Refuses a typed name, such as "Player 2", that the page also shows for an unnamed player, in either language.
 * @param {Who[]} players
 */
export async function checkShownNames(players) {
  if (players.some(({ name }) => name) && players.some(({ name }) => !name)) {
    await ask({ op: "check_names", shown: inEveryLanguage(() => ({ names: players.map(playerName) })) });
  }
}

/**
 * The view of a preset's new game with a person to move, which Python made during the build. There is none where the
 * dice may be a daily game's, since the player must first be told whether the attempt counts. Nor is there one
 * with a head start or hints.
 * @param {Beginning} beginning
 */
export function blankView(beginning) {
  if (beginning.op !== "new") return;
  const { rules, players, realDice, daily, challenge, seed } = beginning;
  if (realDice || daily || challenge || seed?.includes(catalog.dailyPrefix)) return;
  if (players.some(({ headStart, hints }) => headStart || hints)) return;
  if (isHouse(rules) || players[0].computer || !PRESETS.has(rules.id)) return;
  const seated = (/** @type {number} */ count) => ({
    ...catalog.openings[rules.id],
    ...catalog.seatings[rules.id][count - 1],
  });
  const view = seated(players.length);
  // Those views have no computers, and a computer doesn't share the device.
  const { sharedDevice } = seated(players.filter(({ computer }) => !computer).length);
  return {
    ...view,
    sharedDevice,
    players: view.players.map((blank, seat) => ({ ...blank, twin: false, ...players[seat] })),
  };
}

/**
 * The view that was saved with a game. It only fills the wait for Python, so a damaged one is ignored.
 * @param {GameRow} row
 */
export function storedView({ view, release }) {
  if (!view || release !== version) return;
  try {
    scorecard(view.rules, view.players);
    const { offers, held, turns, writable, actions, call, caption, recap, prompt } = view;
    const parts = [view.players[view.seat], offers, held, turns, writable, actions, call, caption, recap, prompt];
    return parts.every(Boolean) ? view : undefined;
  } catch {
    return;
  }
}
