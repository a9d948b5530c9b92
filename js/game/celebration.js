// The sounds and the confetti for a move's events. Confetti never takes a tap or holds up the next move.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { redraw } from "../ui/draw.js";
import { narrate } from "./narration.js";
import { playSound } from "./sound.js";

/** How many pieces of confetti each gets. */
const PIECES = { bonus: 12, win: 28, fiveAlike: 40, best: 48 };
const SHOWN_MS = 2600;
// Spreads any number of pieces evenly, with no pattern to be seen.
const GOLDEN_ANGLE = 137.5;

export class Celebration {
  /** @type {{kind: keyof typeof PIECES, words: () => string} | null} */
  #shown = null;
  /** What has had its cheer, which an undo and a redo would earn again. */
  #cheered = new Set();

  /** @param {Session} session */
  constructor(session) {
    session.watch((moved) => {
      const { view, events } = session;
      // A tab that only follows the one in front would echo its sounds.
      if (!moved || !view || document.hidden) return;
      for (const { kind, sound, cheer } of events) {
        if (kind === "written" && this.#shown?.kind === "fiveAlike") this.#shown = null;
        if (sound) playSound(sound);
        if (cheer) this.cheer(cheer.kind, cheer.occasion, () => narrate(cheer.says, view));
      }
    });
  }

  /**
   * @param {keyof typeof PIECES} kind
   * @param {string} occasion tells it from others of its kind in this game
   */
  cheer(kind, occasion, words = () => "") {
    if (document.hidden || this.#cheered.has(`${kind} ${occasion}`)) return;
    this.#cheered.add(`${kind} ${occasion}`);
    const shown = { kind, words };
    this.#shown = shown;
    playSound(kind);
    redraw();
    setTimeout(() => {
      if (this.#shown !== shown) return;
      this.#shown = null;
      redraw();
    }, SHOWN_MS);
  }

  /** Hidden from screen readers, which get the same from the narration. */
  draw() {
    if (!this.#shown) return nothing;
    const { kind, words } = this.#shown;
    const piece = (/** @type {unknown} */ _, /** @type {number} */ index) =>
      html`<i .style=${`--angle: ${index * GOLDEN_ANGLE}deg; --reach: ${Math.sqrt((index + 6) / 54)}; --seat: var(--seat-${index % 8})`}></i>`;
    return keyed(
      this.#shown,
      html`<div class="celebration ${kind}" data-testid="celebration" data-kind=${kind} aria-hidden="true">
        ${Array.from({ length: PIECES[kind] }, piece)}${words() ? html`<p>${words()}</p>` : nothing}</div>`,
    );
  }
}
