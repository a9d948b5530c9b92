// The moments worth a cheer. The rarer one is, the more it gets; none takes a tap or holds up the next.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { redraw } from "../ui/draw.js";
import { allAlike } from "../ui/holds.js";
import { t } from "../ui/i18n.js";
import { handCall } from "../ui/words.js";
import { playSound } from "./sound.js";

/** How many pieces of confetti each gets. */
const PIECES = { bonus: 12, win: 28, fiveAlike: 40, best: 48 };
const SHOWN_MS = 2600;
// Spreads any number of pieces evenly, with no pattern to be seen.
const GOLDEN_ANGLE = 137.5;

export class Celebration {
  /** @type {{kind: keyof typeof PIECES, words?: () => string} | null} */
  #shown = null;
  /** What has had its cheer, which an undo and a redo would earn again. */
  #cheered = new Set();

  /** @param {Readonly<import("./session.js").Session>} session */
  constructor(session) {
    session.watch((moved) => {
      // A tab that only follows the one in front would echo its sounds.
      if (moved && session.view && session.previous && !document.hidden) this.#follow(session.previous, session.view);
    });
  }

  /**
   * @param {keyof typeof PIECES} kind
   * @param {string | number} occasion tells it from others of its kind in this game
   * @param {() => string} [words]
   */
  cheer(kind, occasion, words) {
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

  /** The narration has the same news for screen readers. */
  draw() {
    if (!this.#shown) return nothing;
    const { kind, words } = this.#shown;
    const piece = (/** @type {unknown} */ _, /** @type {number} */ index) =>
      html`<i .style=${`--angle: ${index * GOLDEN_ANGLE}deg; --reach: ${Math.sqrt((index + 6) / 54)}; --seat: var(--seat-${index % 8})`}></i>`;
    return keyed(
      this.#shown,
      html`<div class="celebration ${kind}" data-testid="celebration" data-kind=${kind} aria-hidden="true">
        ${Array.from({ length: PIECES[kind] }, piece)}${words ? html`<p>${words()}</p>` : nothing}</div>`,
    );
  }

  /** @type {(before: GameView, view: GameView) => void} */
  #follow(before, view) {
    const { players, rules, last, rival, turnCount } = view;
    const isPerson = (/** @type {number} */ seat) => !players[seat].computer && !players[seat].standIn;
    const hasEnded = view.over && !before.over;
    if (turnCount > before.turnCount && this.#shown?.kind === "fiveAlike") this.#shown = null;
    if (hasEnded && (rival ? rival.places[0] === 1 : view.wonHere)) {
      return this.cheer("win", `${players.map(({ place }) => place === 1)}`);
    }
    if (turnCount > before.turnCount && last) {
      const earner = players.find(({ seat, bonus }) => bonus > (before.players[seat]?.bonus ?? 0) && isPerson(seat));
      if (view.realDice && last.fiveAlike && !before.dice)
        return this.cheer("fiveAlike", before.turnCount, () => t("call.fiveAlike"));
      if (earner) return this.cheer("bonus", earner.seat, () => t("cheer.bonus", { points: earner.bonus }));
      return playSound(view.over ? "finish" : "score");
    }
    const isSameTurn = turnCount === before.turnCount && view.seat === before.seat;
    const isNewRoll = view.dice && isSameTurn && view.rollsLeft < before.rollsLeft;
    if (!isNewRoll || !isPerson(view.seat)) return;
    if (allAlike(view.dice)) this.cheer("fiveAlike", turnCount, () => handCall(rules, view.dice, view.called));
    else if (view.called) playSound("call");
  }
}
