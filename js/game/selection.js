// The part of a turn that isn't in the game's record: the dice in the air or held, the box chosen, and dice half typed.

import { Cache } from "../platform/cache.js";
import { PAUSES } from "../platform/clock.js";
import { readLocal, writeLocal } from "../platform/storage/local.js";
import { settings } from "../platform/storage/settings.js";
import { announce } from "../ui/announcer.js";
import { ALL_DICE, describeHold, toggled } from "../ui/dice.js";
import { redraw } from "../ui/draw.js";
import { playSound } from "./sound.js";
import { Throwing } from "./throwing.js";

export class Selection {
  /** @type {number[]} */
  tumbling = [];
  /** @type {number[]} The dice of the last throw, if it was a plain one. */
  landed = [];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #rollPause;
  /** @type {string | null} The box that Confirm would write. */
  chosen = null;
  /** The score pad's dice so far. */
  typed = "";
  /** Whether they are marked as the turn's first roll. */
  firstRoll = false;
  /** @type {number[] | null} null until the player has touched a die of this roll. */
  #picked = null;
  /** Identifies the roll that the held and typed dice belong to. */
  #at = "";
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.throwing = new Throwing(session);
    session.watch((moved) => {
      if (moved) this.chosen = null;
      if (!session.view?.dice) this.#endRollPause();
      if (session.view?.id) this.#follow(session.view);
    });
  }

  /** Untouched dice follow the setting, which may change in mid-turn. */
  get held() {
    const { view } = this.#session;
    const marksRerolls = settings.tap === "reroll" && view?.actions.includes("hold") && !view.realDice;
    return this.#picked ?? (marksRerolls ? ALL_DICE : (view?.held ?? []));
  }

  /** The dice that a roll would throw. */
  get loose() {
    return ALL_DICE.filter((die) => !this.held.includes(die));
  }

  /** The dice from left to right. */
  get order() {
    const { view } = this.#session;
    const dice = view && sortsDice(view) && view.dice;
    return dice ? ALL_DICE.toSorted((a, b) => dice[a] - dice[b]) : ALL_DICE;
  }

  /** Roll is off for a moment after each throw, so that a double tap can't use up two rolls. */
  get isRollPaused() {
    return this.#rollPause !== undefined;
  }

  /** @param {() => void} then called if the pause runs to its end */
  pauseRoll(then) {
    clearTimeout(this.#rollPause);
    this.#rollPause = setTimeout(() => {
      this.#endRollPause();
      redraw(then);
    }, PAUSES.rest);
  }

  #endRollPause() {
    clearTimeout(this.#rollPause);
    this.#rollPause = undefined;
  }

  /** @type {(typed: string, firstRoll: boolean) => void} */
  type(typed, firstRoll) {
    [this.typed, this.firstRoll] = [typed, firstRoll];
    this.#remember();
  }

  /** @type {(die: number, dice: number[]) => void} */
  toggle(die, dice) {
    this.hold(toggled(this.held, die));
    const shown = this.order.map((each) => dice[each]);
    announce(describeHold(shown, this.order.indexOf(die), this.held.includes(die)));
    playSound("hold");
  }

  /** @param {number[]} held */
  hold(held) {
    [this.#picked, this.chosen] = [held, null];
    // Whoever touches a die has seen the roll.
    this.#endRollPause();
    this.#remember();
  }

  /** @param {string | null} box */
  choose(box) {
    this.chosen = box;
    redraw();
  }

  /**
   * @param {number[]} held
   * @param {Promise<GameView | null>} saving the game after the roll
   * @param {boolean} [isOwn] whether someone at this device throws
   */
  async tumble(held, saving, isOwn = false) {
    const thrown = ALL_DICE.filter((die) => !held.includes(die));
    [this.tumbling, this.landed, this.chosen] = [thrown, [], null];
    redraw();
    const drops = await this.throwing.show(thrown, saving, isOwn).catch(() => false);
    [this.landed, this.tumbling] = [drops ? thrown : [], []];
  }

  /** @type {(view: GameView) => void} */
  #follow(view) {
    const at = `${view.id}/${view.turnCount}/${view.rollsLeft}/${view.dice}`;
    if (at === this.#at) return;
    const kept = storedSelection(view.id);
    const { held, typed, firstRoll } = kept.at === at ? kept : /** @type {typeof kept} */ ({});
    this.#picked = Array.isArray(held) ? ALL_DICE.filter((die) => held.includes(die)) : null;
    this.typed = typeof typed === "string" ? typed : "";
    this.firstRoll = firstRoll === true;
    this.#at = at;
    // A tab that only follows must not wipe what is held in the tab that plays.
    if (kept.at !== at) this.#remember();
  }

  #remember() {
    const id = this.#session.view?.id;
    if (id) storeSelection(id, { at: this.#at, held: this.#picked, typed: this.typed, firstRoll: this.firstRoll });
    redraw();
  }
}

/** @param {GameView} view */
export const sortsDice = ({ realDice }) => settings.sort === "on" && !realDice;

/** @typedef {{at?: string, held?: number[] | null, typed?: string, firstRoll?: boolean}} StoredSelection */

const GAMES_KEPT = 20;

/**
 * @param {string} id a game's
 * @returns {StoredSelection} unchecked
 */
function storedSelection(id) {
  // Release 1.0.0 kept one for each tab, which is still there after its update.
  const older = readLocal("sessionStorage", "table");
  return readLocal("localStorage", "hands")[`game/${id}`] ?? (String(older.at).startsWith(`${id}/`) ? older : {});
}

/**
 * At every change, since a page may close at any moment.
 * @param {string} id
 * @param {StoredSelection} selection
 */
function storeSelection(id, selection) {
  const games = new Cache(GAMES_KEPT, Object.entries(readLocal("localStorage", "hands")));
  writeLocal("localStorage", "hands", Object.fromEntries(games.set(`game/${id}`, selection)));
}
