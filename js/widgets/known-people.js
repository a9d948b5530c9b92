// The people whom this device knows, to tap in place of typing a name.

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { directory, playerKey, profileOf } from "../platform/storage/directory.js";
import { settings } from "../platform/storage/settings.js";
import { redrawing } from "../ui/controls.js";
import { t } from "../ui/i18n.js";
import { faceMark } from "../ui/players.js";

const MOST_OFFERED = 12;

/** The one who is playing and the last company come first, and friends from other devices last. */
export function everyone() {
  const lately = [settings.setup, settings.padSetup].flatMap(({ players }) => players.map(({ person }) => person));
  const profiles = [playerKey(), ...lately, ...Object.keys(directory())].flatMap((key) => profileOf(key) ?? []);
  return [...new Map(profiles.map((each) => [each.id, each])).values()].sort(
    (a, b) => Number(a.isFriend) - Number(b.isFriend),
  );
}

/**
 * @param {(profile: Profile) => boolean} isOffered
 * @param {(profile: Profile) => unknown} onPick
 */
export function knownPeople(isOffered, onPick) {
  const offered = everyone().filter(isOffered).slice(0, MOST_OFFERED);
  if (!offered.length) return nothing;
  const one = (/** @type {Profile} */ profile) =>
    html`<button type="button" data-testid="known-name" @click=${redrawing(() => onPick(profile))}>${faceMark(profile)}<bdi>${profile.name}</bdi></button>`;
  return html`<div class="known-names" role="group" aria-label=${t("people.known")}>${repeat(offered, ({ id }) => id, one)}</div>`;
}

/** @param {Seat[]} seats for those of the known people who aren't among them */
export const notAmong = (seats) => (/** @type {Profile} */ profile) =>
  !seats.some((seat) => profileOf(seat.person)?.id === profile.id || seat.name.trim() === profile.name);
