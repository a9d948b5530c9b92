// The solutions that come with the site: those of all built-in rule sets.

import { solutions } from "../../release.js";
import { engineReaches, Refusal } from "../python/engine.js";

const PATIENCE_MS = 15_000;

/** @param {string} fingerprint */
export const isShipped = (fingerprint) => Object.hasOwn(solutions, fingerprint);

/**
 * @param {string} fingerprint
 * @param {{again?: boolean}} options `again` replaces every cached copy, for a file that the engine refused
 */
export async function download(fingerprint, { again = false } = {}) {
  // On a slow line, a file would take its bandwidth from Python.
  await engineReaches("ready");
  // A slow download may take its time, but one that has stopped is given up.
  const stalled = new AbortController();
  const wait = () => setTimeout(() => stalled.abort(), PATIENCE_MS);
  let timer = wait();
  const watched = new TransformStream({
    transform(chunk, output) {
      clearTimeout(timer);
      timer = wait();
      output.enqueue(chunk);
    },
  });
  try {
    const response = await fetch(solutions[fingerprint], {
      cache: again ? "reload" : "default",
      signal: stalled.signal,
    });
    if (response.ok) return new Uint8Array(await new Response(response.body?.pipeThrough(watched)).arrayBuffer());
  } catch {
    // Refused below, like any other answer but the file.
  } finally {
    clearTimeout(timer);
  }
  throw new Refusal("table_unreachable");
}
