// Finished games in the compact form that the statistics take. Python's catalog gives the layout of a row.

import { catalog } from "../../release.js";

/** @param {Summary[]} games of one rule set, oldest first */
export function packResults(games) {
  const columns = Object.entries(catalog.resultRow.factors);
  const [numbers, people, indexes] = [/** @type {number[]} */ ([]), /** @type {any[]} */ ([]), new Map()];
  const add = (/** @type {any} */ value, /** @type {number} */ factor) =>
    numbers.push(value === null ? catalog.resultRow.missing : Math.round(value * factor));
  for (const [game, { players }] of games.entries()) {
    for (const player of players) {
      const person = indexes.get(player.key) ?? indexes.size;
      indexes.set(player.key, person);
      // Each name ends up as it was last spelled.
      people[person] = player;
      /** @type {Record<string, any>} */
      const cells = { ...player, game, person: player.cutShort ? null : person };
      for (const [name, factor] of columns) {
        if (Array.isArray(cells[name])) for (const value of cells[name]) add(value, factor);
        else add(cells[name] ?? null, factor);
      }
    }
  }
  return { people, packed: new Uint8Array(new Int32Array(numbers).buffer) };
}
