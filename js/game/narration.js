// The game in sentences, for screen readers and for the line under the sheet.

import { formatDate, listed, sentences, t } from "../ui/i18n.js";
import { boxName, handCall, moverName, playerName } from "../ui/words.js";
import { shownOrder } from "./selection.js";

/**
 * @param {GameView} before
 * @param {GameView} view
 */
export function describeChange(before, view) {
  const edits = describeEdits(before, view);
  if (view.dice) {
    const sameRoll = view.turnCount === before.turnCount && view.rollsLeft === before.rollsLeft;
    if (edits && sameRoll && !view.realDice) return edits;
    const rolled = t("say.rolled", {
      name: nameToMove(view),
      dice: listed(shownOrder(view).map((die) => view.dice?.[die])),
    });
    return sentences(
      edits,
      rolled,
      t("say.rollsLeft", { count: view.rollsLeft }),
      handCall(view.rules, view.dice, view.called),
    );
  }
  const scored = view.turnCount > before.turnCount;
  return sentences(scored && describeLastTurn(view), edits, view.over ? describeEnd(view) : describeTurn(view));
}

/**
 * What has become of the players, and each entry and bonus that an undo or a correction changed, such as a later joker
 * that no longer is one.
 * @param {GameView | undefined} before
 * @param {GameView} view
 */
export function describeEdits(before, view) {
  if (!before) return "";
  const { players, rules, turnCount } = view;
  const company = describeCompany(before, view);
  if (turnCount > before.turnCount) return company;
  const edits = players.slice(0, before.players.length).flatMap((player) => {
    const old = before.players[player.seat];
    /** @type {(line: string, from: number | undefined, to: number | undefined) => string | false} */
    const edit = (line, from, to) =>
      from !== to &&
      t(to === undefined ? "say.cleared" : "say.nowHolds", {
        name: playerName(player),
        box: boxName(rules.spec, line),
        points: to,
      });
    return [
      ...rules.boxes.map(({ id }) => edit(id, old.filled[id], player.filled[id])),
      edit("bonus", old.bonus, player.bonus),
      edit("extra", old.extra, player.extra),
    ];
  });
  return sentences(company, ...edits);
}

/** @type {(before: GameView, view: GameView) => string} */
function describeCompany(before, { players, skipped, eventCount, realDice }) {
  const changes = players.map((who) => {
    const [old, name] = [before.players[who.seat], playerName(who)];
    if (!old) return t("say.joined", { name });
    if (Boolean(who.left) !== Boolean(old.left)) return who.left ? describeLeaving(who) : t("say.back", { name });
    if (who.seat === skipped && eventCount > before.eventCount) return t("say.skipped", { name });
    return realDice && who.name !== old.name && t("say.renamed", { old: playerName(old), name });
  });
  const unseated = before.players.slice(players.length).map((who) => t("say.unseated", { name: playerName(who) }));
  return sentences(...changes, ...unseated);
}

/**
 * On the score pad, why the turn is not simply the next player's.
 * @param {GameView} view
 */
export function describeOddTurn({ players, seat, due, turnsDue, last, mayTurnTo }) {
  const name = playerName(players[seat]);
  if (seat !== due) return t("say.outOfTurn", { name });
  if (turnsDue > 1) return t("say.catchingUp", { name, count: turnsDue });
  return last?.seat === seat && mayTurnTo.length ? t("say.again", { name }) : "";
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

/**
 * Whether the game counts, where that is in question.
 * @param {GameView} view
 */
export function describeAttempt({ daily, again, over }) {
  if (again) return t(daily ? "say.repeat" : "say.secondTry");
  return daily && !over ? t("say.counts", { date: formatDate(daily) }) : "";
}

/**
 * As `describeLastTurn`, but after several computers, the move of each.
 * @param {GameView} view
 */
export function describeLatestTurns(view) {
  return view.computersLast.length < 2 ? describeLastTurn(view) : describeBriefly(view, view.computersLast);
}

/** @type {(view: GameView, entries: Entry[]) => string} */
export const describeBriefly = ({ players, rules }, entries) => {
  const brief = (/** @type {Entry} */ { seat, box, points, bonus, extra, standIn }) =>
    t("say.scoredBriefly", {
      name: moverName(players[seat], standIn),
      box: boxName(rules.spec, box),
      points: [points, bonus, extra].filter((part, index) => part || !index).join(" + "),
    });
  return sentences(...entries.map(brief));
};

/** @param {GameView} view */
export function describeLastTurn({ last, rival, rules, players }) {
  const entry = (/** @type {Who} */ who, /** @type {Entry} */ { box, points, bonus, extra, standIn }) =>
    sentences(
      t("say.scored", { name: moverName(who, standIn), box: boxName(rules.spec, box), points }),
      bonus && t("say.bonus", { bonus }),
      extra && t("say.extra", { extra }),
    );
  return sentences(
    last && entry(players[last.seat], last),
    rival?.last && entry({ ...rival, role: "challenger" }, rival.last),
  );
}

/** @param {GameView} view */
function describeTurn(view) {
  const { players, round, rules } = view;
  const rounds = t("say.round", { round, rounds: rules.boxes.length });
  return players.length > 1
    ? sentences(describeOddTurn(view) || t("say.turn", { name: nameToMove(view) }), rounds)
    : rounds;
}

/** @param {GameView} view */
export function describeEnd({ players }) {
  const winners = players.filter((player) => player.place === 1);
  const names = listed(winners.map((winner) => moverName(winner, winner.standIn)));
  const params = { names, count: winners.length, total: winners[0].total };
  return t(players.length > 1 ? "say.won" : "say.finished", params);
}

/** @param {GameView} view the game after a reroll */
export function describeKeep(view) {
  const { dice, held } = view;
  const params = { name: nameToMove(view), dice: listed(held.map((die) => dice?.[die])) };
  return t(held.length ? "say.keeps" : "say.keepsNothing", params);
}
