// Importing a file. Python decides what is taken; this carries and stores.

import { ask, Refusal } from "../../platform/python/engine.js";
import { planRename, renameInSettings } from "../../platform/storage/renaming.js";
import { inBatches, rewrite } from "../../platform/storage/rewrite.js";
import { adoptSettings, defaults, settings } from "../../platform/storage/settings.js";
import { replaceRulesInSetups } from "../../platform/storage/setups.js";
import { catalog } from "../../release.js";

/** @typedef {ImportReport & {tookSettings: boolean, stillNamed: Set<string>}} Outcome */

/**
 * All of a file is stored, or none of it.
 * @param {Blob} file
 * @param {(progress: number) => void} onProgress
 * @returns {Promise<Outcome>} `stillNamed` has the keys of renamed people who have their old name in other games
 */
export async function importFile(file, onProgress) {
  const most = catalog.maxImportMegabytes;
  if (file.size > most * 1_000_000) throw new Refusal("file_too_large", { most });
  const { batches, ...lists } = await ask(
    { op: "open_import" },
    { attachment: new Uint8Array(await file.arrayBuffer()) },
  );
  const mergeGames = inBatches(batches, (known, games) => ask({ op: "merge_games", games, known }), onProgress);
  const { report, ...merged } = await rewrite(async (stores) => {
    const { houseRules, puzzles, replies, dailies, setAside } = stores;
    const ours = { houseRules, puzzles, replies, dailies, setAside: Object.keys(setAside), settings, defaults };
    const mergedGames = await mergeGames(stores);
    const outcomes = mergedGames.map(({ game: _stored, ...outcome }) => outcome);
    const games = mergedGames.flatMap(({ game }) => game ?? []);
    return { ...(await ask({ op: "merge_import", ...lists, outcomes, ours })), games };
  });

  const tookSettings = adoptSettings(merged.settings);
  for (const [name, spec] of Object.entries(merged.replacedRules)) replaceRulesInSetups(name, spec);
  const stillNamed = new Set();
  for (const { key, to: name } of report.renames) {
    if ((await planRename({ key, name })).hasPlayed) stillNamed.add(key);
    else await renameInSettings({ key, name });
  }
  return { ...report, tookSettings, stillNamed };
}
