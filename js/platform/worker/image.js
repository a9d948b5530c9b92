// Fetches the image. Its first part is a zip of what a first turn needs, and with the rest after it, a zip of everything.

import { pause } from "../clock.js";
import { Failure } from "./report.js";

/** @import { Downloads } from "./downloads.js" */

const RETRY_MS = 2000;

/**
 * The first part.
 * @param {Downloads} downloads
 */
export function fetchImage(downloads) {
  return downloads.gunzipped(downloads.source.runtime.image).catch((error) => {
    // No longer a `network` failure, which would end the attempt: the ordinary start can do without this file.
    throw new Error(error.message);
  });
}

/**
 * @param {Downloads} downloads
 * @param {Promise<Uint8Array<ArrayBuffer>>} first
 */
export async function fetchWholeImage(downloads, first = fetchImage(downloads)) {
  const [start, rest] = await Promise.all([first, fetchRest(downloads)]);
  const whole = new Uint8Array(start.length + rest.length);
  whole.set(start);
  whole.set(rest, start.length);
  return whole;
}

/**
 * Waits for a lost line to come back, since the game can go on meanwhile.
 * @param {Downloads} downloads
 */
async function fetchRest(downloads) {
  for (;;) {
    try {
      return await downloads.gunzipped(downloads.source.runtime.restOfImage);
    } catch (error) {
      if (!(error instanceof Failure && error.fault === "network" && !error.isFinal)) throw error;
      await pause(RETRY_MS);
    }
  }
}
