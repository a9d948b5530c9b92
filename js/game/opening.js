// Beginning a game, and what can be drawn of one before Python has answered.

import { today } from "../platform/clock.js";
import { ask } from "../platform/python/engine.js";
import { isHouse, PRESETS } from "../platform/rule-sets.js";
import { counted } from "../platform/storage/attempts.js";
import { catalog, version } from "../release.js";
import { inEveryLanguage } from "../ui/i18n.js";
import { scorecard } from "../ui/scorecard.js";
import { playerName } from "../ui/words.js";

/** @param {Beginning} beginning */
export async function beginGame(beginning) {
  const game = await ask({ ...beginning, now: Date.now(), today: today() });
  await checkShownNames(game.view.players);
  return (await counted(game, hasGivenDice(beginning))).game;
}

/**
 * Someone may have typed the very words that the page has for a player who gave no name.
 * @param {Who[]} players
 */
export async function checkShownNames(players) {
  if (players.some(({ name }) => name) && players.some(({ name }) => !name)) {
    await ask({ op: "check_names", shown: inEveryLanguage(() => ({ names: players.map(playerName) })) });
  }
}

/** @param {Beginning} beginning */
export function hasGivenDice(beginning) {
  return beginning.op === "new" && Boolean(beginning.seed || beginning.challenge);
}

/**
 * The build has had Python work out each preset's view with a person to move, so that it needn't be waited for.
 * Dice that may be a day's are not to be rolled until Python has said so.
 * @param {Beginning} beginning
 */
export function blankView(beginning) {
  if (beginning.op !== "new") return;
  const { rules, players, realDice, daily, challenge, seed } = beginning;
  if (realDice || daily || challenge || seed?.includes(catalog.dailyPrefix)) return;
  if (isHouse(rules) || players[0].computer || !PRESETS.has(rules.id)) return;
  const view = { ...catalog.openings[rules.id], ...catalog.seatings[rules.id][players.length - 1] };
  return { ...view, players: view.players.map((blank, seat) => ({ ...blank, twin: false, ...players[seat] })) };
}

/**
 * A stored view is only a head start, so a damaged one is passed over.
 * @param {GameRow} row
 */
export function storedView({ view, release }) {
  if (!view || release !== version) return;
  try {
    scorecard(view.rules, view.players);
    const { offers, held, turns, writable, actions, computersLast } = view;
    return [view.players[view.seat], offers, held, turns, writable, actions, computersLast].every(Boolean)
      ? view
      : undefined;
  } catch {
    return;
  }
}
