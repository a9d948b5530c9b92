// What the player's taps and keys mean during a turn.

import { html, nothing } from "lit-html";
import { Coach } from "../features/coach/coach.js";
import { Company } from "../features/live/roster.js";
import { meterRow } from "../features/meter/display.js";
import { Meter } from "../features/meter/meter.js";
import { Pad } from "../features/pad/entry.js";
import { Undo } from "../features/pad/undo.js";
import { PAUSES, pause } from "../platform/clock.js";
import { announce } from "../ui/announcer.js";
import { scrolling } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { redraw, redrawAndFocus } from "../ui/draw.js";
import { returnFocus } from "../ui/focus.js";
import { ALL_DICE } from "../ui/holds.js";
import { t } from "../ui/i18n.js";
import { scorecard } from "../ui/scorecard.js";
import { playerName } from "../ui/words.js";
import { roomy } from "../widgets/shell.js";
import { Computers } from "./computers.js";
import { Hand } from "./hand.js";
import { leaveButton } from "./leaving.js";

/** @import { GameView, Move, Player } from "../protocol" */

/** Its parts are read-only to one another, and to what draws them: each changes its own fields alone. */
export class Turn {
  /** @type {string | null} A box that can't be chosen, or the bonus, tapped to learn about it. */
  asked = null;
  /** @type {number | null} The rival whose sheet is being looked at. */
  #peek = null;
  /** @type {Promise<boolean> | null} The entry that is on its way to the sheet, and whether it got there. */
  #writing = null;
  #rolling = false;
  /** @type {Promise<boolean> | null} The change to another player's sheet that is on its way. */
  #turning = null;

  /**
   * @param {Readonly<import("./session.js").Session>} session
   * @param {import("../features/live/room.js").Room} [room] if the game is at a live table
   */
  constructor(session, room) {
    this.session = session;
    /** @type {Readonly<Hand>} */
    this.hand = new Hand(session);
    /** @type {Readonly<Coach>} */
    this.coach = new Coach(session, this.hand, () => ({ dice: this.pad.entry.faces, rerolls: this.pad.rerolls }));
    /** @type {Readonly<Pad>} */
    this.pad = new Pad(session, this.hand, this.coach);
    /** @type {Readonly<Meter>} */
    this.meter = new Meter(session, this.hand, this.pad);
    this.computers = new Computers(session, this.hand);
    this.undo = new Undo(session);
    /** @type {Readonly<Company> | undefined} */
    this.company = room && new Company(room, session, this.hand);
    session.watch((moved) => {
      // What is being read stays while others move.
      if (moved && this.isOurs) [this.asked, this.#peek] = [null, null];
    });
  }

  get view() {
    return /** @type {GameView} */ (this.session.view);
  }

  /** @returns {import("../ui/keyboard.js").Keys} */
  get keys() {
    const enter = () => this.confirm();
    return this.view.realDice
      ? { digit: (digit) => this.pad.press(digit), erase: () => this.pad.erase(), enter }
      : {
          digit: (digit) => ALL_DICE.includes(digit - 1) && this.toggle(this.hand.order[digit - 1]),
          space: () => this.roll(),
          enter,
        };
  }

  /** The seat whose sheet is being written on. */
  get seat() {
    return this.pad.correcting === null ? this.view.seat : this.view.turns[this.pad.correcting].seat;
  }

  /** Whether a person at this device is to move. */
  get isOurs() {
    return this.view.localSeats.includes(this.view.seat) && !this.session.may("computer");
  }

  /** The seat whose sheet a phone shows. */
  get shownSeat() {
    return roomy.matches || this.pad.correcting !== null ? this.seat : (this.#peek ?? this.seat);
  }

  /**
   * On the score pad, the sheet in view is the one to write on, if its player has a turn left.
   * @param {number} seat counted round the table
   */
  lookAt(seat) {
    const shown = (seat + this.columns.length) % this.columns.length;
    if (this.mayTurnTo(shown)) return void this.turnTo(shown);
    [this.#peek, this.asked] = [shown === this.seat ? null : shown, null];
    announce(t("sheetOf", { name: playerName(this.columns[shown]) }));
    redraw();
  }

  /** @param {number} seat */
  mayTurnTo(seat) {
    return this.session.may("turn_to") && this.view.mayTurnTo.includes(seat) && this.pad.correcting === null;
  }

  /** @type {(seat: number, box?: string) => Promise<void>} */
  async turnTo(seat, box) {
    const turning = this.session.submit({ op: "turn_to", seat }, { after: null });
    this.#turning = turning;
    redraw();
    const hasTurned = await turning;
    if (this.#turning === turning) this.#turning = null;
    redraw();
    if (hasTurned && box && this.writable[box]) this.choose(box);
  }

  /**
   * The columns of the scorecard. The box of an entry being corrected shows as open.
   * @returns {Player[]}
   */
  get columns() {
    const { players, rival } = this.view;
    const mended = this.pad.correcting === null ? null : this.pad.preview?.sheet;
    const shown = players
      .map((player) => (mended && player.seat === this.seat ? { ...player, ...mended, total: player.total } : player))
      .map((player) => (this.company?.isAway(player.seat) ? { ...player, away: true } : player));
    return rival ? [...shown, { ...rival, role: "challenger" }] : shown;
  }

  get called() {
    if (this.hand.tumbling.length) return null;
    if (!this.view.realDice) return this.view.called;
    return this.pad.hasDice ? (this.pad.everyRoll ? this.view : this.pad.preview)?.called : null;
  }

  get offers() {
    return this.view.realDice ? this.pad.offers : this.view.offers;
  }

  get writable() {
    return this.view.realDice ? this.pad.writable : {};
  }

  get mayRoll() {
    const { session, hand, view } = this;
    const isScripted = !view.lesson || `${view.lesson.hold}` === `${hand.held}`;
    return session.may("roll") && hand.held.length <= view.mostHeld && !hand.isResting && isScripted;
  }

  get mayWrite() {
    const open = this.session.may("score") || this.session.may("enter") || this.pad.correcting !== null;
    return open && !this.hand.tumbling.length && !this.#turning;
  }

  get mayConfirm() {
    if (this.view.lesson && this.view.lesson.box !== this.hand.chosen) return false;
    return (
      this.mayWrite &&
      this.shownSeat === this.seat &&
      (this.view.realDice ? this.pad.mayConfirm : Boolean(this.hand.chosen))
    );
  }

  get mayAskCoach() {
    return this.session.may("coach") && this.#showsOwnDice && !this.hand.tumbling.length && !this.session.closed;
  }

  /** A move is on its way, so the choice on show must stay the one that it was made with. */
  get #busy() {
    return Boolean(this.#writing) || this.#rolling;
  }

  /** Whether the offers on the sheet are for the dice of the turn being played. */
  get #showsOwnDice() {
    return !this.view.realDice || (this.pad.hasDice && this.pad.correcting === null);
  }

  /** @param {number} die */
  toggle(die) {
    [this.asked, this.#peek] = [null, null];
    if (!this.session.may("hold") || this.#busy) return redraw();
    this.hand.toggle(die, this.view.dice ?? []);
    this.coach.follow();
  }

  /** @param {string} box */
  choose(box) {
    if (this.#busy || !this.mayWrite) return;
    [this.asked, this.#peek] = [null, null];
    this.pad.turnTo(box);
    this.hand.choose(box);
    this.coach.follow();
  }

  /** @param {string} line a second tap puts its explanation away */
  ask(line) {
    this.asked = this.asked === line ? null : line;
    // The choice on show may be a computer's, and so may a refusal with its way to try again.
    if (this.mayWrite && !this.#busy && this.pad.correcting === null) {
      this.pad.turnTo(line);
      this.hand.choose(null);
    }
    redraw();
  }

  /** The advice needs the place of whatever is being read. */
  toggleHint() {
    const isCovered = this.asked !== null || this.#peek !== null;
    [this.asked, this.#peek] = [null, null];
    if (isCovered && this.coach.showing) redraw();
    else this.coach.toggle();
  }

  /** @param {Move} move one of the coach's, set up for the player to make */
  setUp({ box, held }) {
    if (box) return this.choose(box);
    if (this.session.may("hold") && !this.#busy) this.hand.hold(held ?? []);
    this.coach.follow();
  }

  async roll() {
    const { session, hand, coach } = this;
    // A quick player reaches for the next turn's roll while the last entry is still being saved.
    if ((this.#writing && !(await this.#writing)) || !this.mayRoll || this.#busy) return;
    const [held, after] = [hand.held, session.revision];
    const hadFocus = document.activeElement?.matches(".roll");
    const stage = async (/** @type {Promise<GameView | null>} */ saving) => {
      const landing = Promise.all([saving, pause(PAUSES.tumble)]);
      await hand.tumble(held, landing);
      if ((await saving)?.rollsLeft) hand.rest(() => hadFocus && returnFocus(".roll"));
    };
    [this.#rolling, this.asked, this.#peek] = [true, null, null];
    if (!this.view.dice || (await coach.allows({ held }))) {
      await session.submit({ op: "roll", held }, { after, stage });
    }
    this.#rolling = false;
  }

  async confirm() {
    const { session, coach } = this;
    const [box, after] = [this.hand.chosen, session.revision];
    if (!box || !this.mayConfirm || this.#busy) return;
    const move = this.view.realDice ? this.pad.writing(box) : { op: /** @type {const} */ ("score"), box };
    const allowed = this.#showsOwnDice ? coach.allows({ box }) : Promise.resolve(true);
    this.#writing = allowed.then((yes) => yes && session.submit(move, { after }));
    await this.#writing;
    this.#writing = null;
  }

  /** @type {(seat: number, box: string) => Promise<void>} */
  correct = async (seat, box) => {
    closeDialog();
    if (this.#turning) await this.#turning;
    await this.pad.correct(this.view.turns.findIndex((turn) => turn.seat === seat && turn.box === box));
    redrawAndFocus(".box.chosen");
  };

  showEveryone() {
    const body = () => {
      const { rules, realDice, seat, players, rival } = this.view;
      const card = scorecard(rules, rival || this.company ? this.columns : players, {
        seat,
        onCorrect: realDice ? this.correct : undefined,
        footer: meterRow(this),
      });
      return html`${realDice ? html`<p class="note">${t("pad.tapToCorrect")}</p>` : nothing}${scrolling(t("scorecard"), card)}
        ${roomy.matches ? nothing : leaveButton(this.session)}`;
    };
    openDialog(() => t("scorecard"), body);
  }
}
