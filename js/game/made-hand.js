// When a good hand is made, the gold button writes it. Python says which hands are good (views/made_hand.py).

import { PAUSES } from "../platform/clock.js";

/** @type {WeakMap<MadeHand, number>} When each was first offered. */
const offeredAt = new WeakMap();

/**
 * The hand on offer, unless the player is doing something else, or the coach or the lesson leads elsewhere.
 * @param {Turn} turn
 */
export function handToWrite(turn) {
  const { view, selection, advice } = turn;
  const { made, dice } = view;
  if (!made || !turn.mayWrite || selection.chosen || turn.shownSeat !== turn.seat || view.lesson) return null;
  if (advice && advice.moves[0].box !== made.box) return null;
  const { held } = selection;
  const isRollingOn = view.rollsLeft && held.length && held.length !== dice?.length;
  // Dice that are still held from the roll before show no wish to roll again, once the hand can't get better.
  if (isRollingOn && (made.mayImprove || `${held}` !== `${view.held}`)) return null;
  if (!offeredAt.has(made)) offeredAt.set(made, performance.now());
  return made;
}

/**
 * Whether the page leads to writing it. While a spare die could better it at no risk, the player is left to choose.
 * @param {Turn} turn
 */
export function leadsToWriting(turn) {
  const made = handToWrite(turn);
  return Boolean(made && (!made.mayImprove || turn.advice));
}

/**
 * Writes the chosen box, or else the hand on offer. The second half of a double tap doesn't write one that has just come.
 * @param {Turn} turn
 * @param {number} wait in milliseconds
 */
export function write(turn, wait = PAUSES.secondTap) {
  const made = handToWrite(turn);
  if (made && performance.now() - (offeredAt.get(made) ?? 0) < wait) return;
  if (made) turn.choose(made.box);
  turn.confirm();
}

/**
 * Enter also presses Roll while that has the focus, and keys are pressed in a slower rhythm.
 * @param {Turn} turn
 */
export const writeByKey = (turn) => write(turn, PAUSES.rest);
