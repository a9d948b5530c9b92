import { t } from "./i18n.js";

export const ALL_DICE = [0, 1, 2, 3, 4];

/**
 * @param {number[]} held
 * @param {number} die
 */
export function toggled(held, die) {
  return ALL_DICE.filter((other) => held.includes(other) !== (other === die));
}

/**
 * @param {number[]} dice
 * @param {number} die
 * @param {boolean} held
 */
export function describeHold(dice, die, held) {
  return t(held ? "say.held" : "say.released", { number: die + 1, face: dice[die] });
}
