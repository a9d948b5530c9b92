// The score pad: what has been entered for a turn with real dice, or for the correction of an earlier one.

import { ask } from "../../platform/python/engine.js";
import { settings } from "../../platform/storage/settings.js";
import { announce } from "../../ui/announcer.js";
import { ALL_DICE } from "../../ui/dice.js";
import { redraw } from "../../ui/draw.js";
import { listed, t } from "../../ui/i18n.js";
import { DiceEntry } from "../../widgets/dice-entry.js";

export class PadEntry {
  dice = new DiceEntry((how) => this.#diceRead(how));
  /** @type {Preview | null} */
  preview = null;
  /** @type {number | null} The earlier turn that is being entered again. */
  correcting = null;
  /** Points written directly, as typed or tapped. */
  points = "";
  /** The mark of five alike, null until the player sets it. */
  fiveAlike = /** @type {boolean | null} */ (null);
  /** How many are left, which the coach must be told when the rolls aren't being recorded. */
  rerolls = 0;
  #firstRoll = false;
  /** @type {unknown} Why there is no preview. */
  #fault;
  /** The text that `preview` is for, which lags behind the entry until Python has answered. */
  #previewed = "";
  /** The box that `points` are for, which the selection forgets at every move. */
  #pointsFor = "";
  #session;
  #selection;
  #addons;

  /** @param {Turn} turn */
  constructor({ session, selection, addons }) {
    this.#session = session;
    this.#selection = selection;
    this.#addons = addons;
    session.watch((moved) => (moved ? this.#afterMove() : this.#restoreDice()));
  }

  get fault() {
    return this.dice.fault ?? this.#fault;
  }

  get #view() {
    return /** @type {GameView} */ (this.#session.view);
  }

  /** Whether each roll is recorded, rather than only the last. */
  get everyRoll() {
    return this.correcting === null && (settings.padEntry === "rolls" || Boolean(this.#view.dice));
  }

  get takesDice() {
    return !this.everyRoll || this.#session.may("enter_roll");
  }

  get asksFirstRoll() {
    return this.#view.asksFirstRoll && !this.everyRoll;
  }

  /** Dice are the turn's first roll if marked so, or if the coach was told that no reroll has been used. */
  get marksFirstRoll() {
    return this.asksFirstRoll && (this.#firstRoll || this.rerolls === this.#view.rules.rolls - 1);
  }

  /** @param {boolean} marked */
  markFirstRoll(marked) {
    this.setRerolls(marked ? this.#view.rules.rolls - 1 : 0, marked);
  }

  /** @type {(rerolls: number, marked?: boolean) => void} */
  setRerolls(rerolls, marked = false) {
    [this.rerolls, this.#firstRoll] = [rerolls, marked];
    this.#storeDice();
    this.pick({});
    if (this.asksFirstRoll && this.dice.complete) this.#askForPreview(this.dice.faces);
  }

  /** The five places in the tray: held dice stay put, and new ones fill the rest. */
  get shownDice() {
    const { dice } = this.#view;
    const entered = [...this.dice.faces];
    if (this.everyRoll && dice && !entered.length) return dice;
    const held = this.everyRoll && dice && !this.dice.complete ? this.#selection.held : [];
    return ALL_DICE.map((die) => (held.includes(die) ? dice?.[die] : entered.shift()) ?? null);
  }

  /** Whether the sheet shows what the entered dice would pay. */
  get hasDice() {
    if (this.everyRoll) return Boolean(this.#view.dice) && !this.dice.text;
    return this.dice.complete && Boolean(this.preview) && this.#previewed === this.dice.text;
  }

  get writesPoints() {
    return !this.dice.text && !(this.everyRoll && this.#view.dice);
  }

  get writable() {
    if (!this.writesPoints) return {};
    return this.correcting === null ? this.#view.writable : (this.preview?.writable ?? {});
  }

  /** The values on offer, while a box's points are being picked. */
  get pickable() {
    return this.#selection.chosen ? this.writable[this.#selection.chosen] : undefined;
  }

  /** @param {{points?: string, fiveAlike?: boolean | null}} changes */
  pick(changes) {
    Object.assign(this, changes);
    this.#fault = undefined;
    this.#session.forgetRefusal();
  }

  /** @param {string | null} box about to be chosen. In a correction, the mark holds in any box. */
  beforeChoosing(box) {
    this.#pointsFor = box ?? "";
    const fiveAlike = this.correcting === null ? null : this.fiveAlike;
    this.pick(box === this.#selection.chosen ? {} : { points: "", fiveAlike });
  }

  /** @param {string} points typed over a correction's dice, which they replace */
  typePoints(points) {
    this.dice.clear();
    this.pick({ points });
  }

  /**
   * Whether the points are marked as made by five alike. The mark counts only in a box that can take them. Unless the
   * player says otherwise, a corrected entry that was five alike stays so, for any points that five alike can make.
   */
  get marksFiveAlike() {
    const possible = this.pickable?.fiveAlike ?? [];
    if (!possible.length || this.fiveAlike !== null) return possible.length > 0 && Boolean(this.fiveAlike);
    const was = this.correcting !== null && this.#view.turns[this.correcting].fiveAlike;
    return was && (!this.points.trim() || possible.includes(Number(this.points.normalize("NFKC"))));
  }

  /** Whether keys go to the points. In a correction they do so before Python has said which points are on offer. */
  get #takesPoints() {
    return Boolean(this.pickable || (this.correcting !== null && this.#selection.chosen && this.writesPoints));
  }

  /** @param {number} digit */
  press(digit) {
    if (this.#takesPoints) this.pick({ points: this.points + digit });
    else if (this.takesDice) this.dice.press(digit);
  }

  erase() {
    if (this.#takesPoints && this.points) this.pick({ points: this.points.slice(0, -1) });
    else this.dice.erase();
  }

  /** @param {"tapped" | "typed" | "submitted"} how */
  async #diceRead(how) {
    const { held } = this.#selection;
    const { faces, complete, fault, text } = this.dice;
    this.#selection.choose(null);
    this.#storeDice();
    // The dice may have been rerolled since the coach was asked, so only a mark made on purpose outlasts a change.
    if (this.asksFirstRoll && !this.#firstRoll) this.rerolls = 0;
    this.pick({});
    for (const addon of this.#addons) addon.onOtherDice?.();
    if (this.everyRoll) {
      // Someone typing may go on to all five, so fewer wait for Enter.
      const tappedAll = how === "tapped" && faces.length > 0 && faces.length + held.length === ALL_DICE.length;
      if (fault || !(complete || tappedAll || how === "submitted")) return;
      return this.#session.submit({ op: "enter_roll", dice: faces, held });
    }
    if (!complete) return;
    await this.#askForPreview(faces);
    if (text === this.dice.text && this.hasDice) announce(t("pad.entered", { dice: listed(faces) }));
  }

  /** @param {number | null} turn null goes back to the turn being played */
  async correct(turn) {
    const old = turn === null ? null : this.#view.turns[turn];
    // All before Python answers, so that what the player taps next already belongs to the correction.
    this.#storeDice();
    this.#reset();
    for (const addon of this.#addons) addon.onOtherDice?.();
    this.correcting = turn;
    // With the dice in place, moving an entry to another box is one tap, and keeps its rolls.
    if (old?.dice) this.dice.set(old.dice);
    this.#firstRoll = Boolean(old?.firstRoll);
    this.#selection.choose(old?.box ?? null);
    this.#session.forgetRefusal();
    if (old) await this.#askForPreview(old.dice);
    else this.#restoreDice();
  }

  /** @param {number[] | null} dice */
  async #askForPreview(dice) {
    const session = this.#session;
    const { text } = this.dice;
    const [turn, firstRoll, { revision }] = [this.correcting, this.marksFirstRoll, session];
    await session.ready;
    try {
      const preview = await ask({ op: "preview", record: session.record, dice, turn, firstRoll });
      if (turn !== this.correcting || revision !== session.revision) return;
      [this.preview, this.#previewed, this.#fault] = [preview, text, undefined];
    } catch (error) {
      this.#fault = error;
    }
    redraw();
  }

  /** Typed dice stay unless the move has ended their turn. Typed points also go when the turn passes to someone else. */
  #afterMove() {
    const stays = !this.#session.happened("draft_void");
    const isSameTurn = stays && !this.#session.happened("draft_passed");
    const { points, fiveAlike } = this;
    const box = isSameTurn && points && this.correcting === null && this.#pointsFor;
    if (stays) this.#storeDice();
    else this.#selection.type("", false);
    this.#reset();
    this.#restoreDice();
    if (!box || !this.writable[box]) return;
    Object.assign(this, { points, fiveAlike });
    this.#selection.choose(box);
  }

  #storeDice() {
    if (this.correcting === null) this.#selection.type(this.dice.text, this.#firstRoll);
  }

  #restoreDice() {
    const { typed, firstRoll } = this.#selection;
    if (!typed || this.dice.text || this.correcting !== null) return;
    this.dice.read(typed, "typed");
    if (firstRoll) this.markFirstRoll(true);
  }

  #reset() {
    this.dice.clear();
    [this.#fault, this.#firstRoll] = [undefined, false];
    Object.assign(this, { preview: null, correcting: null, points: "", fiveAlike: null, rerolls: 0 });
  }
}
