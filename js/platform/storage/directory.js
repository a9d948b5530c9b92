// Who is who on this device. Python works it out from the stored people; a copy is at hand before it has started.

import { catalog } from "../../release.js";
import { ask } from "../python/engine.js";
import * as database from "./database.js";
import { announceChange, storageListener } from "./events.js";
import { readLocal, storageKey, writeLocal } from "./local.js";
import { changeSettings, settings } from "./settings.js";

/** @typedef {{owner?: string, player?: string, switched?: number, people?: Directory}} Copy It has no `owner` until data is upgraded. */

/** @type {Copy} */
let copy = readLocal("localStorage", "people");

addEventListener("storage", (event) => {
  if (event.key !== storageKey("people")) return;
  copy = readLocal("localStorage", "people");
  storageListener.settingsChanged();
  announceChange(null, { toOtherTabs: false });
});

/** @param {Copy} changes */
function change(changes) {
  copy = { ...copy, ...readLocal("localStorage", "people"), ...changes };
  writeLocal("localStorage", "people", copy);
  storageListener.settingsChanged();
}

export const hasDirectory = () => typeof copy.owner === "string" && copy.people?.constructor === Object;

/** @returns {Directory} */
export const directory = () => (hasDirectory() && copy.people) || {};

/** @param {string | null | undefined} key */
export function profileOf(key) {
  const profile = key && Object.hasOwn(directory(), key) ? directory()[key] : undefined;
  return typeof profile?.name === "string" ? profile : undefined;
}

export const ownerKey = () => profileOf(copy.owner)?.id ?? catalog.unnamedOwner;

/** Of the one who is playing: the owner, unless the device has been handed on. */
export const playerKey = () => profileOf(copy.player)?.id ?? ownerKey();

/**
 * The one who is playing, for a game that has no set-up screen.
 * @returns {Seat}
 */
export function me() {
  const profile = profileOf(playerKey());
  if (profile) return { name: profile.name, computer: null, person: profile.id };
  const former = settings.myName || settings.setup.players.find(({ computer }) => !computer)?.name;
  return { name: (!hasDirectory() && former) || "", computer: null };
}

/** @param {Seat[]} seats as they were remembered */
export function withPresentNames(seats) {
  return seats.map((seat) => ({ ...seat, name: profileOf(seat.person)?.name ?? seat.name }));
}

/** @param {string} key */
export function switchTo(key) {
  const before = playerKey();
  change({ player: key === ownerKey() ? "" : key, ...(key !== before && { switched: Date.now() }) });
  // A game against the computer is offered again to whoever is playing.
  const { setup } = settings;
  if (key !== before && setup.players.length > 1 && setup.players.filter(({ computer }) => !computer).length === 1)
    changeSettings({ setup: { ...setup, players: setup.players.map((seat) => (seat.computer ? seat : me())) } });
  announceChange(null, { toOtherTabs: false });
}

/** @param {Summary} game whether it is someone else's solo game, from before the device was handed on */
export function wasLeftByAnother({ players, updated }) {
  const [one, other] = players.filter(({ computer }) => !computer);
  return (
    Boolean(one) && !other && updated < (copy.switched ?? 0) && (profileOf(one.key)?.id ?? one.key) !== playerKey()
  );
}

/** @returns {Promise<PeopleRequest>} */
export async function storedPeople() {
  const { owner } = await database.entries("device");
  return { rows: await database.values("people"), owner: typeof owner === "string" ? owner : ownerKey() };
}

/** If storage can't be read just now, the copy stays as it is. */
export async function refreshDirectory() {
  const stored = await storedPeople();
  if (!stored.rows.length && hasDirectory() && (await database.keysOf("people")).fault) return;
  change({ owner: stored.owner, people: await ask({ op: "directory", ...stored }) });
}
