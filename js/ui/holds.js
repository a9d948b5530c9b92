import { settings } from "../platform/storage/settings.js";

export const ALL_DICE = [0, 1, 2, 3, 4];

/**
 * The dice from left to right.
 * @param {{dice?: number[] | null, realDice?: boolean}} view
 */
export function shownOrder({ dice, realDice }) {
  return dice && !realDice && settings.sort === "on" ? ALL_DICE.toSorted((a, b) => dice[a] - dice[b]) : ALL_DICE;
}

/**
 * @param {number[]} held
 * @param {number} die
 */
export function toggled(held, die) {
  return ALL_DICE.filter((other) => held.includes(other) !== (other === die));
}

/** @param {(number | null)[] | null} dice */
export function allAlike(dice) {
  return Boolean(dice?.every((value) => value && value === dice[0]));
}
