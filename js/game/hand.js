// What is no part of the game's record: the dice held, the box chosen, dice half typed, and the guide.

import { announce } from "../app/announcer.js";
import { redraw } from "../app/draw.js";
import { ALL_DICE, toggled } from "../components/holds.js";
import { describeHold } from "../components/narration.js";
import { keepHand, keptHand } from "../storage/hands.js";
import { settings } from "../storage/settings.js";
import { playSound } from "./sound.js";

/** Also what keeps a double tap from rolling twice, so it holds with reduced motion too. */
export const TUMBLE_MS = 320;

export class Hand {
  /** @type {number[]} */
  tumbling = [];
  /** @type {string | null} The box that Confirm would write. */
  chosen = null;
  /** The score pad's dice so far. */
  typed = "";
  /** @type {number[] | null} null until the player has touched a die of this roll. */
  #picked = null;
  /** Names the roll that all this is for. */
  #at = "";
  #session;

  /**
   * @param {Readonly<import("./session.js").Session>} session
   * @param {boolean} guided
   */
  constructor(session, guided) {
    this.#session = session;
    this.guided = guided;
    session.watch((moved) => {
      if (moved) this.chosen = null;
      if (session.view?.id) this.#follow(session.view);
    });
  }

  /** Untouched dice follow the setting, which may change in mid-turn. */
  get held() {
    const { view } = this.#session;
    const marksRerolls = settings.tap === "reroll" && view?.actions.includes("hold") && !view.realDice;
    return this.#picked ?? (marksRerolls ? ALL_DICE : (view?.held ?? []));
  }

  /** @param {string} typed */
  type(typed) {
    this.typed = typed;
    this.#remember();
  }

  /** @type {(die: number, dice: number[]) => void} */
  toggle(die, dice) {
    this.hold(toggled(this.held, die));
    announce(describeHold(dice, die, this.held.includes(die)));
    playSound("hold");
  }

  /** @param {number[]} held */
  hold(held) {
    [this.#picked, this.chosen] = [held, null];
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

  /** @type {(view: import("../runtime/protocol").GameView) => void} */
  #follow(view) {
    const at = `${view.id}/${view.turnCount}/${view.rollsLeft}/${view.dice}`;
    if (at === this.#at) return;
    const kept = keptHand(view.id);
    const { held, typed } = kept.at === at ? kept : /** @type {typeof kept} */ ({});
    this.#picked = Array.isArray(held) ? ALL_DICE.filter((die) => held.includes(die)) : null;
    this.typed = typeof typed === "string" ? typed : "";
    if (!this.#at && kept.at) this.guided = kept.guided === true;
    this.#at = at;
    // A tab that only follows must not wipe what is held in the tab that plays.
    if (kept.at !== at) this.#remember();
  }

  #remember() {
    const id = this.#session.view?.id;
    if (id) keepHand(id, { at: this.#at, held: this.#picked, guided: this.guided, typed: this.typed });
    redraw();
  }
}
