// One game on screen, and its one way in. A tap, a computer's move and news of another tab or device all wait their
// turn in one queue, and go the same way: ask Python, save, and only then show.

import { Queue } from "../platform/queue.js";
import { solutionOf } from "../platform/solutions/solutions.js";
import { announce } from "../ui/announcer.js";
import { redraw } from "../ui/draw.js";
import { describeChange } from "./narration.js";

/**
 * @typedef {object} GameStore Where a game is kept: in this device's database, or at a live table.
 * @property {string} record
 * @property {boolean} deleted
 * @property {(sketch: (view: GameView) => void) => Promise<GameView>} open
 * @property {(listener: () => void) => () => void} onNews
 * @property {(move: MoveRequest) => Promise<GameView | null>} save null if the game has moved on elsewhere first
 * @property {() => Promise<GameView | null>} newer what has been made of the game elsewhere, if anything
 * @property {() => unknown} overtaken the refusal of a move that came too late
 * @property {() => Promise<GameView>} [bringBack]
 */

/**
 * @typedef {object} SubmitOptions
 * @property {number | null} [after] the revision that the move was made on; null if it holds for any
 * @property {boolean} [quiet] whether it may lose to a move made elsewhere without a word
 * @property {(saving: Promise<GameView | null>) => Promise<unknown>} [stage] what is played out before the move is shown
 */

export class Session {
  /** @type {GameView | undefined} Until `ready`, this may be one that Python made earlier. */
  view;
  /** @type {GameView | undefined} As it was before the last move. */
  previous;
  /** Counts the moves shown, so that a move can name the state that it follows. */
  revision = 0;
  /** @type {unknown} Why there is no game. */
  failure;
  /** @type {unknown} Why the last move was refused. */
  refusal;
  closed = false;
  /** @type {Set<(moved: boolean) => void>} */
  #watchers = new Set();
  #queue = new Queue();
  /** The last revision that came from elsewhere. */
  #caughtUp = 0;
  #store;
  #stopListening;

  /** @param {GameStore} store */
  constructor(store) {
    this.#store = store;
    // If storage can't be read just now, the next move's guard does this job.
    this.#stopListening = store.onNews(() => this.#inTurn(() => this.#catchUp().catch(unlessStorage)));
    this.ready = store
      .open((view) => this.#show(view, false))
      .then(
        (view) => void this.#show(view, false),
        (error) => {
          [this.failure, this.view] = [error, undefined];
          redraw();
        },
      );
  }

  get record() {
    return this.#store.record;
  }

  get deleted() {
    return this.#store.deleted;
  }

  /** The solution of the game's rules, once those are known. */
  get solution() {
    return this.view && solutionOf(this.view.rules);
  }

  close() {
    this.closed = true;
    this.#stopListening();
  }

  bringBack() {
    return this.#inTurn(async () => {
      const view = await this.#store.bringBack?.();
      return view ? this.#show(view, false) : false;
    });
  }

  /** @param {(moved: boolean) => void} watcher told of every view, this one too, and whether the game has moved on */
  watch(watcher) {
    this.#watchers.add(watcher);
    if (this.view) watcher(false);
  }

  /** @param {Action} action */
  may(action) {
    return !this.deleted && Boolean(this.view?.actions.includes(action));
  }

  forgetRefusal() {
    this.refusal = undefined;
    redraw();
  }

  /**
   * A move whose state has passed is not made: that is a double tap's second half, or else the player is told.
   * @param {MoveRequest} move
   * @param {SubmitOptions} manner
   * @returns {Promise<boolean>} whether it was made
   */
  submit(move, { after = this.revision, quiet = false, stage } = {}) {
    return this.#inTurn(async () => {
      if (after === null || after === this.revision) {
        this.forgetRefusal();
        const saving = this.#save(move);
        await stage?.(saving);
        const view = await saving;
        // Marking a player as helped leaves the dice and sheets alone, unless a live friend's move came back with it.
        if (view) return this.#show(view, move.op !== "mark_helped" || view.moves !== this.view?.moves);
        await this.#catchUp();
      } else if (after >= this.#caughtUp) return false;
      if (quiet || this.deleted) return false;
      throw this.#store.overtaken();
    });
  }

  /** @param {() => Promise<boolean>} job */
  #inTurn(job) {
    return this.#queue.run(job).catch((error) => {
      this.refusal = error;
      redraw();
      return false;
    });
  }

  /**
   * Drawing comes after this, or a reload would let a player take a bad roll back.
   * @param {MoveRequest} move
   */
  async #save(move) {
    await this.ready;
    if (this.failure) throw this.failure;
    return this.#store.save(move);
  }

  async #catchUp() {
    await this.ready;
    const view = this.failure ? null : await this.#store.newer();
    if (!view) return false;
    const moved = view.moves !== this.view?.moves;
    if (moved) this.#caughtUp = this.revision + 1;
    return this.#show(view, moved);
  }

  /**
   * @param {GameView} view
   * @param {boolean} moved if not, whatever the player has chosen or typed still stands
   */
  #show(view, moved) {
    const before = this.view;
    this.view = view;
    if (moved) [this.previous, this.revision, this.refusal] = [before, this.revision + 1, undefined];
    if (this.closed) return true;
    if (moved && before) announce(describeChange(before, view));

    for (const watcher of this.#watchers) watcher(moved);
    redraw();
    return true;
  }
}

/** @param {any} error */
function unlessStorage(error) {
  if (error.code !== "storage_blocked") throw error;
  return false;
}
