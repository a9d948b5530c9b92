export const ALL_DICE = [0, 1, 2, 3, 4];

/**
 * @param {number[]} held
 * @param {number} die
 */
export function toggled(held, die) {
  return ALL_DICE.filter((other) => held.includes(other) !== (other === die));
}
