// One game on screen. A tap, a computer's move and a change made in another tab or on another device all wait in one
// queue, and go the same way: ask Python, save, and only then show.

import { Refusal } from "../platform/python/engine.js";
import { Queue } from "../platform/queue.js";
import { solutionOf } from "../platform/solutions/solutions.js";
import { announce } from "../ui/announcer.js";
import { redraw } from "../ui/draw.js";
import { describeEvents } from "./narration.js";

/**
 * @typedef {object} GameStore Where a game is kept: in this device's database, or at a live table.
 * @property {string} record
 * @property {boolean} [deleted]
 * @property {string} [tooLate] the code that refuses a move when the game has moved on elsewhere
 * @property {(showEarly: (view: GameView) => void) => Promise<GameView>} open
 * @property {(move: MoveRequest) => Promise<Update | null>} save null if the game has moved on elsewhere first
 * @property {(listener: () => void) => () => void} [onChange] of the game, elsewhere
 * @property {() => Promise<Update | null>} [catchUp] with any such change
 * @property {() => Promise<GameView>} [bringBack]
 */

/**
 * @typedef {object} SubmitOptions
 * @property {number | null} [after] the revision that the move was made on; null if it holds for any
 * @property {boolean} [quiet] whether it may lose to a move made elsewhere without a word
 * @property {(saving: Promise<GameView | null>) => Promise<unknown>} [animate] runs before the move is shown
 */

export class Session {
  /** @type {GameView | undefined} Until `ready`, this may be one that Python made earlier. */
  view;
  /** @type {GameEvent[]} What happened in the last move. */
  events = [];
  /** Counts the moves shown, so that a move can name the state that it follows. */
  revision = 0;
  /** @type {unknown} Why there is no game. */
  failure;
  /** @type {unknown} Why the last move was refused. */
  refusal;
  closed = false;
  /** @type {((update: Update) => unknown) | undefined} */
  #animateRemote;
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
    this.#stopListening = store.onChange?.(() => this.#enqueue(() => this.#catchUp().catch(unlessStorage)));
    this.ready = store
      .open((view) => this.#show(view))
      .then(
        (view) => void this.#show(view),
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
    return Boolean(this.#store.deleted);
  }

  /** The solution of the game's rules, once those are known. */
  get solution() {
    return this.view && solutionOf(this.view.rules);
  }

  close() {
    this.closed = true;
    this.#stopListening?.();
  }

  bringBack() {
    return this.#enqueue(async () => {
      const view = await this.#store.bringBack?.();
      return view ? this.#show(view) : false;
    });
  }

  /** @param {(moved: boolean) => void} watcher told of every view, this one too, and whether the game has moved on */
  watch(watcher) {
    this.#watchers.add(watcher);
    if (this.view) watcher(false);
  }

  /** @param {(update: Update) => unknown} animate runs before a move that was made elsewhere is shown */
  animateRemoteMoves(animate) {
    this.#animateRemote = animate;
  }

  /** @param {Action} action */
  may(action) {
    return !this.deleted && Boolean(this.view?.actions.includes(action));
  }

  /** @param {GameEvent["kind"]} kind whether it is among the last move's events */
  happened(kind) {
    return this.events.some((event) => event.kind === kind);
  }

  forgetRefusal() {
    this.refusal = undefined;
    redraw();
  }

  /**
   * A move is dropped if the game has moved on since it was chosen. The player is told, unless their own tap moved it.
   * @param {MoveRequest} move
   * @param {SubmitOptions} options
   * @returns {Promise<boolean>} whether it was made
   */
  submit(move, { after = this.revision, quiet = false, animate } = {}) {
    return this.#enqueue(async () => {
      if (after === null || after === this.revision) {
        this.forgetRefusal();
        const saving = this.#save(move);
        await animate?.(saving.then((update) => update?.view ?? null));
        const update = await saving;
        if (update) return this.#show(update.view, update.events);
        await this.#catchUp();
      } else if (after >= this.#caughtUp) return false;
      if (quiet || this.deleted) return false;
      throw new Refusal(this.#store.tooLate ?? "moved_elsewhere");
    });
  }

  /** @param {() => Promise<boolean>} job */
  #enqueue(job) {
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
    const update = this.failure ? null : await this.#store.catchUp?.();
    if (!update) return false;
    if (update.events.length) this.#caughtUp = this.revision + 1;
    await this.#animateRemote?.(update);
    return this.#show(update.view, update.events);
  }

  /**
   * @param {GameView} view
   * @param {GameEvent[]} events with none, the game hasn't moved, and whatever the player has chosen or typed stands
   */
  #show(view, events = []) {
    const moved = events.length > 0;
    this.view = view;
    if (moved) [this.events, this.revision, this.refusal] = [events, this.revision + 1, undefined];
    if (this.closed) return true;
    if (moved) announce(describeEvents(events, view));
    for (const watcher of this.#watchers) watcher(moved);
    redraw();
    return true;
  }
}

/** @param {unknown} error */
function unlessStorage(error) {
  if (!(error instanceof Refusal && error.code === "storage_blocked")) throw error;
  return false;
}
