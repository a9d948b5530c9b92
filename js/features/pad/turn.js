// What taps and keys mean on the score pad, where the dice are real and any player's turn can be entered.

import { NO_HAND, Turn } from "../../game/turn.js";
import { closeDialog } from "../../ui/dialog.js";
import { redraw, redrawAndFocus } from "../../ui/draw.js";
import { padControls, rerollsForCoach, resultControls } from "./controls.js";
import { PadEntry } from "./entry.js";
import { padStatus } from "./status-line.js";
import { noteEndTime } from "./undo.js";

export class PadTurn extends Turn {
  /** @type {Promise<boolean> | null} The change to another player's sheet that is on its way. */
  #switching = null;

  /** @param {Session} session */
  constructor(session) {
    super(session);
    /** @type {Readonly<PadEntry>} */
    this.pad = new PadEntry(this);
    session.watch((moved) => moved && session.happened("ended") && noteEndTime());
  }

  /** @returns {import("../../ui/keyboard.js").Keys} */
  get keys() {
    return { digit: (digit) => this.pad.press(digit), erase: () => this.pad.erase(), enter: () => this.confirm() };
  }

  /** The earlier entry that is being made again. */
  get corrected() {
    return this.pad.correcting === null ? null : this.view.turns[this.pad.correcting];
  }

  get seat() {
    return (this.corrected ?? this.view).seat;
  }

  get shownSeat() {
    return this.corrected ? this.seat : super.shownSeat;
  }

  get isOver() {
    return super.isOver && !this.corrected;
  }

  /** The box of an entry being corrected shows as open. */
  get columns() {
    const open = this.corrected && this.pad.preview?.sheet;
    return super.columns.map((each) =>
      open && each.seat === this.seat ? { ...each, ...open, total: each.total } : each,
    );
  }

  get hand() {
    return (this.pad.hasDice && (this.pad.everyRoll ? this.view : this.pad.preview)) || NO_HAND;
  }

  get draft() {
    const { pad } = this;
    return this.showsOwnDice && !pad.everyRoll ? { dice: pad.dice.faces, rerolls: pad.rerolls } : null;
  }

  get showsOwnDice() {
    return this.pad.hasDice && !this.corrected;
  }

  get fault() {
    return super.fault ?? this.pad.fault;
  }

  get mayWrite() {
    return (super.mayWrite || this.session.may("enter") || Boolean(this.corrected)) && !this.#switching;
  }

  get mayConfirm() {
    const box = this.selection.chosen ?? "";
    return super.mayConfirm && Boolean(this.hand.offers[box] || (this.pad.writable[box] && this.pad.points.trim()));
  }

  /** @returns {import("../../game/slots.js").Parts} */
  get parts() {
    const onCorrect = this.session.may("correct") && !this.corrected ? this.#correct : undefined;
    return {
      boardClass: "pad",
      staysAwake: true,
      play: { writable: this.pad.writable },
      editing: { onCorrect, turning: this },
      correctInDialog: this.#correct,
      status: ({ called, explained }) => padStatus(this, called, explained),
      draftControls: () => rerollsForCoach(this),
      controls: () => padControls(this),
      resultFoot: () => resultControls(this),
    };
  }

  /** @param {number} seat if that player has a turn left, looking at their sheet makes it the one to write on */
  lookAt(seat) {
    if (this.mayTurnTo(seat)) this.turnTo(seat);
    else super.lookAt(seat);
  }

  /** @param {number} seat */
  mayTurnTo(seat) {
    return this.session.may("turn_to") && this.view.mayTurnTo.includes(seat) && !this.corrected;
  }

  /** @type {(seat: number, box?: string) => Promise<void>} */
  async turnTo(seat, box) {
    const turning = this.session.submit({ op: "turn_to", seat }, { after: null });
    this.#switching = turning;
    redraw();
    const hasTurned = await turning;
    if (this.#switching === turning) this.#switching = null;
    redraw();
    if (hasTurned && box && this.pad.writable[box]) this.choose(box);
  }

  /** @param {string | null} box */
  select(box) {
    // A correction keeps its box while another is being explained.
    if (!box && this.corrected) return;
    this.pad.beforeChoosing(box);
    super.select(box);
  }

  /** @type {Turn["entryMove"]} */
  entryMove(box) {
    const { pad } = this;
    if (pad.everyRoll && pad.hasDice) return super.entryMove(box);
    const what = pad.hasDice
      ? { dice: pad.dice.faces, firstRoll: pad.asksFirstRoll ? pad.marksFirstRoll : null }
      : { points: pad.points, fiveAlike: pad.marksFiveAlike };
    return { op: "enter", box, turn: pad.correcting, ...what };
  }

  /** @type {(seat: number, box: string) => Promise<void>} */
  #correct = async (seat, box) => {
    closeDialog();
    if (this.#switching) await this.#switching;
    await this.pad.correct(this.view.turns.findIndex((turn) => turn.seat === seat && turn.box === box));
    // The player may have begun to type while Python was answering.
    if (!document.activeElement?.matches(".points-field input, .dice-field")) redrawAndFocus(".box.chosen");
  };
}
