// Opening a game: the check of its players' names, and what can be drawn of it before Python has answered.

import { ask } from "../platform/python/engine.js";
import { isChanged } from "../platform/rule-sets.js";
import { catalog, version } from "../release.js";
import { inEveryLanguage } from "../ui/every-language.js";
import { playerName } from "../ui/players.js";
import { scorecard } from "../ui/scorecard.js";

/**
 * Refuses a typed name, such as "Player 2", that the page also shows for an unnamed player, in any language.
 * @param {Who[]} players
 */
export async function checkShownNames(players) {
  if (players.some(({ name }) => name) && players.some(({ name }) => !name)) {
    await ask({ op: "check_names", shown: inEveryLanguage(() => ({ names: players.map(playerName) })) });
  }
}

/**
 * The view of a built-in set's new game with a person to move, which Python made during the build. There is none where the
 * dice may be a daily game's, since the player must first be told whether the attempt counts. Nor is there one
 * with a head start or hints.
 * @param {Beginning} beginning
 */
export function blankView(beginning) {
  if (beginning.op !== "new") return;
  const { rules, players, realDice, daily, challenge, seed } = beginning;
  if (realDice || daily || challenge || seed?.includes(catalog.dailyPrefix)) return;
  if (players.some(({ headStart, hints }) => headStart || hints)) return;
  if (isChanged(rules) || players[0].computer) return;
  const seats = catalog.seatings[players.length - 1]?.players;
  if (!seats) return;
  const opening = catalog.openings[rules.id];
  const seated = (/** @type {number} */ count) => ({ ...opening, ...catalog.seatings[count - 1].view });
  // Those views have no computers, and a computer doesn't share the device.
  const { sharedDevice } = seated(players.filter(({ computer }) => !computer).length);
  return {
    ...seated(players.length),
    sharedDevice,
    players: seats.map((blank, seat) => ({ ...opening.players[0], ...blank, ...players[seat] })),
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
