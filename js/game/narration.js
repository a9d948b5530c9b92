// The game in sentences. Python chooses the messages (views/narration.py), and this puts them in the reader's language.

import { boxName } from "../ui/box-words.js";
import { formatDate, listed, sentences, t } from "../ui/i18n.js";
import { moverName, playerName } from "../ui/players.js";
import { sortsDice } from "./selection.js";

/**
 * @param {Phrase[]} phrases
 * @param {{players: Who[], rival?: Who | null, rules?: Rules}} game whose seats and boxes they mean
 * @param {Record<string, string>} [more] for blanks that only the page can fill
 */
export function narrate(phrases, { players, rival, rules }, more) {
  const who = (/** @type {number} */ seat) => players[seat] ?? rival;
  const nameOf = (/** @type {number | string} */ one) =>
    typeof one === "string" ? one : moverName(who(one), who(one).standIn);
  const translate = (/** @type {Phrase} */ { key, values, seat, standIn, names, former, level, box, dice, date }) =>
    t(key, {
      name: seat !== undefined && moverName(who(seat), standIn),
      names: names && listed(names.map(nameOf)),
      old: former && playerName(former),
      computer: level && t(`computer.${level}`),
      box: box && rules && boxName(rules.spec, box),
      dice: dice && listed(dice),
      date: date && formatDate(date),
      ...values,
      ...more,
    });
  return sentences(...phrases.map(translate));
}

/**
 * @param {GameEvent[]} events
 * @param {GameView} view
 */
export function describeEvents(events, view) {
  const asShown = (/** @type {Phrase} */ phrase) =>
    sortsDice(view) ? { ...phrase, dice: phrase.dice?.toSorted() } : phrase;
  return narrate(events.flatMap(({ says }) => says).map(asShown), view);
}

/** @param {Who} who someone who has left */
export function describeLeaving(who) {
  const name = playerName(who);
  return who.standIn ? t("say.takesOver", { name, computer: t(`computer.${who.standIn}`) }) : t("say.left", { name });
}

/** @param {GameView} view */
export function nameToMove({ players, seat }) {
  return moverName(players[seat], players[seat].standIn);
}

/** @param {GameView} view the game after a reroll */
export function describeKeep(view) {
  const { dice, held } = view;
  const params = { name: nameToMove(view), dice: listed(held.map((die) => dice?.[die])) };
  return t(held.length ? "say.keeps" : "say.keepsNothing", params);
}
