// What belongs to this tab rather than to the game: the dice held, the box chosen, and the guide.

import { announce } from "../app/announcer.js";
import { redraw } from "../app/draw.js";
import { ALL_DICE, toggled } from "../components/holds.js";
import { describeHold } from "../components/narration.js";
import { readLocal, writeLocal } from "../storage/local.js";
import { settings } from "../storage/settings.js";
import { playSound } from "./sound.js";

/** Also what keeps a double tap from rolling twice, so it holds with reduced motion too. */
export const TUMBLE_MS = 320;

export class Hand {
  /** @type {number[]} */
  held = [];
  /** @type {number[]} */
  tumbling = [];
  /** @type {string | null} The box that Confirm would write. */
  chosen = null;
  /** Names the roll that `held` is for. */
  #at = "";

  /**
   * @param {Readonly<import("./session.js").Session>} session
   * @param {boolean} guided
   */
  constructor(session, guided) {
    this.guided = guided;
    session.watch((moved) => {
      if (moved) this.chosen = null;
      if (session.view?.id) this.#follow(session.view);
    });
  }

  /** @type {(die: number, dice: number[]) => void} */
  toggle(die, dice) {
    this.hold(toggled(this.held, die));
    announce(describeHold(dice, die, this.held.includes(die)));
    playSound("hold");
  }

  /** @param {number[]} held */
  hold(held) {
    [this.held, this.chosen] = [held, null];
    this.#remember();
  }

  /** @param {string | null} box */
  choose(box) {
    this.chosen = box;
    redraw();
  }

  endGuide() {
    this.guided = false;
    this.#remember();
  }

  /** @type {(held: number[], landing: Promise<unknown>) => Promise<unknown>} */
  tumble(held, landing) {
    [this.tumbling, this.chosen] = [ALL_DICE.filter((die) => !held.includes(die)), null];
    playSound("roll");
    redraw();
    return landing.finally(() => {
      this.tumbling = [];
    });
  }

  /** @param {import("../runtime/protocol").GameView} view */
  #follow(view) {
    const at = `${view.id}/${view.turnCount}/${view.rollsLeft}/${view.dice}`;
    if (at === this.#at) return;
    const kept = readLocal("sessionStorage", "table");
    const marksRerolls = settings.tap === "reroll" && view.actions.includes("hold") && !view.realDice;
    const restored = kept.at === at && Array.isArray(kept.held);
    this.held = restored ? ALL_DICE.filter((die) => kept.held.includes(die)) : marksRerolls ? ALL_DICE : view.held;
    if (!this.#at && String(kept.at).startsWith(`${view.id}/`)) this.guided = kept.guided === true;
    this.#at = at;
    this.#remember();
  }

  /** For a reload. */
  #remember() {
    writeLocal("sessionStorage", "table", { at: this.#at, held: this.held, guided: this.guided });
    redraw();
  }
}
