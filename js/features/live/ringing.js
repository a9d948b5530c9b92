// The ring on one's own turn.

import { isAllowed, playSound } from "../../game/sound.js";
import { pause } from "../../platform/clock.js";
import { settings } from "../../platform/storage/settings.js";

/** For so long, other tabs take it that an occasion has been rung for. */
const RUNG_MS = 10_000;

export const needsTapToRing = () => settings.turnAlert === "on" && !isAllowed();

/** @param {string} occasion of the tabs that are able to, only the first rings for it */
export function ring(occasion) {
  if (settings.turnAlert !== "on" || !isAllowed()) return;
  navigator.locks.request(`ring/${occasion}`, { ifAvailable: true }, async (isFirst) => {
    if (!isFirst) return;
    playSound("turn");
    await pause(RUNG_MS);
  });
}
