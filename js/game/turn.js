// What the player's taps and keys mean during a turn with the page's own dice.

import { announce } from "../ui/announcer.js";
import { ALL_DICE } from "../ui/dice.js";
import { redraw, returnFocus } from "../ui/draw.js";
import { t } from "../ui/i18n.js";
import { boardLayout } from "../ui/layout.js";
import { playerName } from "../ui/players.js";
import { Celebration } from "./celebration.js";
import { Computers } from "./computers.js";
import { handToWrite, writeByKey } from "./made-hand.js";
import { describeEvents } from "./narration.js";
import { Selection } from "./selection.js";

/** @type {Hand} */
export const NO_HAND = { offers: {}, called: null, call: [], fiveAlike: false };

/** The score pad, the lesson and the live table each extend this. */
export class Turn {
  /** @type {string | null} A box that can't be chosen, or the bonus, tapped to learn about it. */
  asked = null;
  /** @type {Addon[]} */
  addons = [];
  /** @type {number | null} The rival whose sheet is being looked at. */
  #peek = null;
  /** @type {Promise<boolean> | null} The entry that is on its way to the sheet, and whether it got there. */
  #writing = null;
  #rolling = false;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    /** @type {Readonly<Selection>} */
    this.selection = new Selection(session);
    this.computers = new Computers(this);
    this.celebration = new Celebration(session);
    session.watch((moved) => {
      // An explanation or a rival's sheet stays open while others move.
      if (moved && this.view.personHere) this.stopReading();
    });
  }

  get view() {
    return /** @type {GameView} */ (this.session.view);
  }

  /** @returns {import("../ui/keyboard.js").Keys} */
  get keys() {
    return {
      digit: (digit) => ALL_DICE.includes(digit - 1) && this.toggle(this.selection.order[digit - 1]),
      space: () => this.roll(),
      enter: () => writeByKey(this),
    };
  }

  /** The seat whose sheet is being written on. */
  get seat() {
    return this.view.seat;
  }

  /** The seat whose sheet a phone shows. */
  get shownSeat() {
    return boardLayout() === "phone" ? (this.#peek ?? this.seat) : this.seat;
  }

  get isOver() {
    return this.view.over;
  }

  /** @returns {Player[]} the scorecard's */
  get columns() {
    const { players, rival } = this.view;
    return rival ? [...players, rival] : players;
  }

  /** @returns {Hand} that of the dice on show */
  get hand() {
    return this.selection.tumbling.length ? NO_HAND : this.view;
  }

  /** What the last move changed besides the dice and the turn, such as who has left, or a corrected entry. */
  get changes() {
    const lasting = this.session.events.filter(({ lasting }) => lasting);
    return describeEvents(lasting, this.view);
  }

  /** @returns {{dice: Dice, rerolls: number} | null} real dice that have been typed, and aren't in the record yet */
  get draft() {
    return null;
  }

  /** Whether `hand` is that of the turn being played, and so can be advised on. */
  get showsOwnDice() {
    return !this.selection.tumbling.length;
  }

  /** @returns {unknown} */
  get fault() {
    return this.session.refusal;
  }

  /** @returns {import("./slots.js").Parts} */
  get parts() {
    return {};
  }

  /** What an add-on has to show on the dice and the sheet. */
  get advice() {
    return this.addons.find(({ advice }) => advice)?.advice;
  }

  get footer() {
    return this.addons.find(({ footer }) => footer)?.footer;
  }

  get mayRoll() {
    const { session, selection, view } = this;
    return session.may("roll") && selection.held.length <= view.mostHeld && !selection.isRollPaused;
  }

  get mayWrite() {
    return this.session.may("score") && !this.selection.tumbling.length;
  }

  get mayConfirm() {
    return this.mayWrite && this.shownSeat === this.seat && Boolean(this.selection.chosen);
  }

  /** While a move is being saved, the held dice and the chosen box must not change. */
  get isBusy() {
    return Boolean(this.#writing) || this.#rolling;
  }

  /** Whether an explanation or a rival's sheet has the status line. */
  get isReading() {
    return this.asked !== null || this.#peek !== null;
  }

  stopReading() {
    [this.asked, this.#peek] = [null, null];
    redraw();
  }

  /** @param {number} seat */
  lookAt(seat) {
    [this.#peek, this.asked] = [seat === this.seat ? null : seat, null];
    announce(t("sheetOf", { name: playerName(this.columns[seat]) }));
    redraw();
  }

  /** @param {number} die */
  toggle(die) {
    this.stopReading();
    if (!this.session.may("hold") || this.isBusy) return;
    this.selection.toggle(die, this.view.dice ?? []);
    this.#tellChoice();
  }

  /** @param {string} box */
  choose(box) {
    if (this.isBusy || !this.mayWrite) return;
    this.stopReading();
    this.select(box);
    this.#tellChoice();
  }

  /** @param {string | null} box */
  select(box) {
    this.selection.choose(box);
  }

  /** @param {string} line a second tap puts its explanation away */
  ask(line) {
    this.asked = this.asked === line ? null : line;
    // The box on show as chosen may be a computer's, which is not the player's to clear.
    if (this.mayWrite && !this.isBusy) this.select(null);
    redraw();
  }

  /** @param {RankedMove} move one that the coach advised: its dice are held or its box is chosen, but it isn't played */
  setUp({ box, held }) {
    if (box) return this.choose(box);
    if (this.session.may("hold") && !this.isBusy) this.selection.hold(held ?? []);
    this.#tellChoice();
  }

  async roll() {
    const { session, selection } = this;
    // A quick player reaches for the next turn's roll while the last entry is still being saved.
    if ((this.#writing && !(await this.#writing)) || !this.mayRoll || this.isBusy) return;
    const [held, after] = [selection.held, session.revision];
    const hadFocus = document.activeElement?.matches(".roll");
    const animate = async (/** @type {Promise<GameView | null>} */ saving) => {
      await selection.tumble(held, saving, true);
      if ((await saving)?.rollsLeft) selection.pauseRoll(() => hadFocus && this.#refocus());
    };
    this.#rolling = true;
    this.stopReading();
    if (!this.view.dice || (await this.#allows({ held })))
      await session.submit({ op: "roll", held }, { after, animate });
    this.#rolling = false;
  }

  async confirm() {
    const [box, after] = [this.selection.chosen, this.session.revision];
    if (!box || !this.mayConfirm || this.isBusy) return;
    const move = this.entryMove(box);
    const allowed = this.showsOwnDice ? this.#allows({ box }) : Promise.resolve(true);
    this.#writing = allowed.then((yes) => yes && this.session.submit(move, { after }));
    await this.#writing;
    this.#writing = null;
  }

  /**
   * @param {string} box
   * @returns {MoveRequest}
   */
  entryMove(box) {
    return { op: "score", box };
  }

  /** @param {Choice} choice */
  async #allows(choice) {
    for (const addon of this.addons) if (addon.allows && !(await addon.allows(choice))) return false;
    return true;
  }

  /** On Roll, Enter would throw a made hand away, though the button that writes it shows that key. */
  #refocus() {
    returnFocus(handToWrite(this) ? ".board-sheet" : ".roll");
  }

  #tellChoice() {
    for (const addon of this.addons) addon.onChoice?.();
  }
}
