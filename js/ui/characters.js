// The computers' faces. Each is a head from index.html, with eyes and a mouth that all of them share.

import { html } from "lit-html";

const BIRDS = ["perfect", "champion"];

/**
 * @param {Level} level
 * @param {Mood} mood
 * @param {{kind?: string, style?: string}} [more] a class and a style for it
 */
export function characterFace(level, mood = "calm", { kind = "", style = "" } = {}) {
  const beak = mood === "happy" || mood === "amazed" ? "beak-open" : "beak-shut";
  return html`<svg class="character ${kind}" viewBox="0 0 48 48" aria-hidden="true" data-level=${level} .style=${style}><use href="#character-${level}"></use><use class="eyes" href="#eyes-${mood}"></use><use class="beak" href="#${BIRDS.includes(level) ? beak : `mouth-${mood}`}"></use></svg>`;
}
