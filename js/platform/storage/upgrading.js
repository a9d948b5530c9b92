// Bringing what an older release stored up to date.

import { catalog } from "../../release.js";
import { PAUSES, pause } from "../clock.js";
import { ask, engineReaches, nullIfRefused } from "../python/engine.js";
import { loadBin } from "./bin.js";
import * as database from "./database.js";
import { hasDirectory, me, ownerKey, profileOf, refreshDirectory } from "./directory.js";
import { announceChange } from "./events.js";
import { summaryChanges } from "./games.js";
import { nullIfDamaged } from "./set-aside.js";
import { adoptSettings, settings } from "./settings.js";
import { allSummaries, summaries } from "./summaries.js";
import { inBatches, mergeThings } from "./things.js";
import { isAbsent, isStill } from "./transaction.js";

// Summaries in one request: few enough that other requests don't wait long.
const BATCH = 200;
/** The stores whose rows have other keys, or tell of people, since version 2 of the database. */
const UPGRADED = /** @type {const} */ (["houseRules", "puzzles", "dailies", "replies"]);

/** @type {Promise<unknown> | undefined} */
let upgrading;

/** The home screen never waits for Python, so this is done in the background. */
export async function tendStorage() {
  await engineReaches("ready");
  await pause(PAUSES.headStart);
  await upgraded();
  await upToDate(await summaries("unfinished")).catch(nullIfDamaged);
  await loadBin(0).catch(nullIfRefused);
}

/** For whatever reads people, house rules, daily notes or puzzles to wait for. If it fails, the next call tries again. */
export function upgraded() {
  upgrading ??= upgrade().catch((error) => {
    upgrading = undefined;
    return nullIfRefused(error);
  });
  return upgrading;
}

/** @type {<S extends typeof UPGRADED[number]>(store: S) => Promise<Stores[S][]>} */
export const upgradedRows = (store) => upgraded().then(() => database.values(store));

/** The owner is stored last, so a device that has one has been upgraded. Two tabs that do it at once agree. */
async function upgrade() {
  if (await database.get("device", "owner")) return hasDirectory() || refreshDirectory();
  const places = [];
  for (const store of UPGRADED) for (const key of (await database.keysOf(store)).keys) places.push({ store, key });
  const { texts: stored, fault } = await database.textsAt(places);
  if (fault) throw fault;
  const games = (await upToDate(await allSummaries())).toReversed();
  const seats = games.flatMap(({ players, started }) => players.map(({ key, name }) => ({ key, name, started })));
  const players = [...new Map(seats.map((seat) => [`${seat.key} ${seat.name}`, seat])).values()];
  /** @type {Record<string, number>} */
  const alone = Object.create(null);
  for (const [{ name }, other] of games.map(humansIn).filter((humans) => humans.length)) {
    if (!other) alone[name] = (alone[name] ?? 0) + 1;
  }
  const challenges = games.flatMap(({ challenge, started }) => (challenge ? { code: challenge, started } : []));
  // If the database alone was lost, the settings' last set-up says nothing of the owner.
  const former = hasDirectory() ? { myName: profileOf(ownerKey())?.name } : { ...settings, myName: me().name };
  const { things, owner, setups } = await ask({
    op: "upgrade_rows",
    stored,
    players,
    alone,
    challenges,
    settings: former,
  });
  await mergeThings(things);
  await database.commit([{ store: "device", key: "owner", value: owner, onlyIf: isAbsent }]);
  const isUnchanged =
    "setup" in former && isStill([former.setup, former.padSetup])([settings.setup, settings.padSetup]);
  await refreshDirectory();
  if (things.length || settings.setup.players.length > 1) adoptSettings({ ...(isUnchanged && setups), myName: "" });
}

const humansIn = (/** @type {Summary} */ { players }) => players.filter(({ computer }) => !computer);

const isOld = (/** @type {Summary} */ { version = 1 }) => version < catalog.summaryVersion;

/**
 * The lists can draw an older release's summaries as they are, but whatever groups games by person can't.
 * @param {Summary[]} all
 * @returns {Promise<Summary[]>}
 */
export async function upToDate(all) {
  const renewed = new Map();
  let isStored = false;
  for (const some of inBatches(all.filter(isOld), BATCH)) {
    const rows = await Promise.all(some.map(({ id }) => database.get("games", id)));
    const batch = some.filter((_, index) => typeof rows[index]?.record === "string");
    const records = rows.flatMap((row) => (typeof row?.record === "string" ? row.record : []));
    const present = await ask({ op: "upgrade_summaries", summaries: batch, records });
    const changes = present.flatMap((summary, index) => {
      renewed.set(summary.id, summary);
      return summaryChanges(summary).flatMap((each) => (each.value ? { ...each, onlyIf: isStill(batch[index]) } : []));
    });
    // Only storage can fail here, and what it doesn't take is upgraded again next time.
    isStored = (await database.commit(changes).catch(() => false)) || isStored;
  }
  // A list that is on screen was drawn from the old ones.
  if (isStored) announceChange();
  return renewed.size ? all.map((summary) => renewed.get(summary.id) ?? summary) : all;
}
