// How many finished games are on this device alone.

import * as database from "./database.js";
import { readLocal, writeLocal } from "./local.js";

const saved = () => readLocal("localStorage", "exported");

export async function gamesSinceExport() {
  const since = (await database.count("finished")) - (Number(saved().games) || 0);
  // After games have been deleted, the count starts from what is left.
  if (since < 0) await noteExport();
  return since;
}

export async function noteExport() {
  writeLocal("localStorage", "exported", { ...saved(), games: await database.count("finished") });
}

/** @param {number} unexported as it was before: whatever has come since is held elsewhere too */
export async function noteImport(unexported) {
  const games = (await database.count("finished")) - Math.max(0, unexported);
  writeLocal("localStorage", "exported", { games: Math.max(0, games), hasImported: true });
}

export const hasImported = () => saved().hasImported === true;
