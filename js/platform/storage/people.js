// Changes to people: a name that is given, a new owner, and games that go to someone else.

import { catalog } from "../../release.js";
import { ask } from "../python/engine.js";
import * as database from "./database.js";
import { directory, ownerKey, playerKey, profileOf, refreshDirectory, storedPeople, switchTo } from "./directory.js";
import { withHistory } from "./history.js";
import { nullIfDamaged } from "./set-aside.js";
import { changeThings, inBatches, mergeThings } from "./things.js";
import { upgraded } from "./upgrading.js";

const GAMES_AT_ONCE = 100;

/**
 * Who some seats are. A new name makes a new person, who is stored by `save`, once the name has been accepted.
 * @param {Seat[]} players
 * @param {Pick<IntroduceRequest, "mayBeOwner" | "sends" | "table" | "alsoSentAs">} options
 */
export async function introduce(players, options = {}) {
  if (!players.some(({ name }) => name)) return { players, sender: null, save: async () => {} };
  await upgraded();
  const people = { ...(await storedPeople()), player: playerKey() };
  const { things, owner, ...found } = await ask({ op: "introduce", ...people, players, ...options, now: Date.now() });
  const save = async () => {
    await mergeThings(things, { inPlay: true });
    // If the games can't follow just now, the people's screen can move them later.
    if (owner) await setOwner(owner).catch((error) => error.code?.startsWith("storage_") || nullIfDamaged(error));
  };
  return { ...found, save };
}

/**
 * What an unnamed owner played alone becomes the new one's.
 * @param {string} key
 * @param {{wasUnused?: boolean}} options then any such games have come from another device
 */
export async function setOwner(key, { wasUnused = false } = {}) {
  const wasUnnamed = ownerKey() === catalog.unnamedOwner;
  const apart = await ask({ op: "keep_namesakes_apart", ...(await storedPeople()), now: Date.now() });
  await mergeThings(apart, { inPlay: true });
  await database.write([{ store: "device", key: "owner", value: key }]);
  await refreshDirectory();
  switchTo(key);
  if (wasUnnamed && !wasUnused) await claimUnnamed(key);
}

/** The games that were played alone with no name. At a fuller table, "Player 1" may have been anyone. */
export const unnamedGames = async () => (await gamesOf(catalog.unnamedOwner, true)).map(({ id }) => id);

/** @param {string} key */
export async function claimUnnamed(key) {
  await giveProgress(catalog.unnamedOwner, key, null);
  await giveGames(catalog.unnamedOwner, key, await unnamedGames());
}

/** @type {(key: string, changes: Partial<Profile>) => Promise<void>} Their name, colour or face. */
export async function changePerson(key, changes) {
  const { name, colour, face } = /** @type {Profile} */ ({ ...profileOf(key), ...changes });
  const change = { key, name, look: { colour, face }, now: Date.now() };
  await changeThings(await ask({ op: "change_person", ...(await storedPeople()), ...change }));
}

/** @type {(key: string, into: string) => Promise<void>} */
export async function mergePeople(key, into) {
  const people = { ...(await storedPeople()), key, into, now: Date.now() };
  await changeThings(await withHistory((history, rows) => ask({ op: "merge_people", ...people, history }, rows)));
}

/** @type {(key: string, soloOnly?: boolean) => Promise<Summary[]>} Latest first. */
export const gamesOf = (key, soloOnly = false) =>
  withHistory(async (history, rows, games) =>
    (await ask({ op: "games_of", history, key, soloOnly }, rows)).map((number) => games[number]),
  );

/** @type {(key: string, person: string, ids: string[]) => Promise<void>} */
export async function giveGames(key, person, ids) {
  const to = { name: profileOf(person)?.name ?? "", computer: null, person };
  for (const batch of inBatches(ids, GAMES_AT_ONCE)) {
    const rows = await Promise.all(batch.map((id) => database.get("games", id)));
    const records = rows.flatMap((row) => (typeof row?.record === "string" ? row.record : []));
    await changeThings(await ask({ op: "give_games", records, key, to, people: directory(), now: Date.now() }));
  }
  await giveProgress(key, person, ids);
}

/** @type {(key: string, to: string, games: string[] | null) => Promise<void>} */
async function giveProgress(key, to, games) {
  const stored = { noted: await database.values("dailies"), puzzles: await database.values("puzzles") };
  await changeThings(
    await ask({ op: "give_progress", ...stored, people: directory(), key, to, games, now: Date.now() }),
  );
}
