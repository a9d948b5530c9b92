// One game on screen, and its one way in. A tap, a computer's move and news of another tab all wait their turn in one
// queue, and go the same way: ask Python, save, and only then show.

import { announce } from "../app/announcer.js";
import { redraw } from "../app/draw.js";
import { t } from "../app/i18n.js";
import { describeChange } from "../components/narration.js";
import { Refusal } from "../runtime/engine.js";
import { askWithTable } from "../runtime/tables.js";
import { counted } from "../storage/attempts.js";
import { dropUnstarted, openGame, saveGame, storedRow } from "../storage/games.js";
import { onGamesChanged } from "../storage/news.js";
import { changeSettings } from "../storage/settings.js";
import { beginGame, blankView, hasGivenDice, storedView } from "./opening.js";
import { playSound } from "./sound.js";

/** @import { Beginning, Move } from "../runtime/operations" */
/** @import { GameView, Saved } from "../runtime/protocol" */

/**
 * @typedef {object} Manner
 * @property {number | null} [after] the revision that the move was made on; null if it holds for any
 * @property {boolean} [quiet] whether it may lose to another tab's move without a word
 * @property {(saving: Promise<Saved | null>) => Promise<unknown>} [stage] what is played out before the move is shown
 */

export class Session {
  /** @type {GameView | undefined} Until `ready`, this may be one that Python made earlier. */
  view;
  /** @type {GameView | undefined} As it was before the last move. */
  previous;
  record = "";
  /** Counts the moves shown, so that a move can name the state that it follows. */
  revision = 0;
  /** @type {unknown} Why there is no game. */
  failure;
  /** @type {unknown} Why the last move was refused. */
  refusal;
  closed = false;
  /** Whether the game has gone from storage. It is still whole here, so it can be brought back. */
  deleted = false;
  /** @type {Set<(moved: boolean) => void>} */
  #watchers = new Set();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** The text in storage, which an older format spells differently from `record`, and whether it has no move yet. */
  #stored = { record: "", empty: true };
  /** @type {unknown} */
  #trail;
  /** The last revision that came from elsewhere. */
  #caughtUp = 0;
  #givenDice = false;
  #stopListening = onGamesChanged((id) => {
    // If storage can't be read just now, the next move's guard does this job.
    if (id === null || id === this.view?.id) this.#inTurn(() => this.#catchUp().catch(unlessStorage));
  });

  /** @param {Beginning | string} source what begins a game, or a stored game's id */
  constructor(source) {
    this.ready = (typeof source === "string" ? this.#resume(source) : this.#begin(source)).then(
      (game) => {
        if (!game.view.over) changeSettings({ currentGame: game.view.id });
        this.#show(game.view, false);
      },
      (error) => {
        [this.failure, this.view] = [error, undefined];
        redraw();
      },
    );
  }

  close() {
    this.closed = true;
    this.#stopListening();
  }

  bringBack() {
    return this.#inTurn(async () => {
      const game = await openGame(this.view?.id ?? "", { record: this.record, trail: this.#trail });
      await saveGame(game, { record: "", empty: true });
      this.#follow(game, game.record);
      return this.#show(game.view, false);
    });
  }

  /** @param {(moved: boolean) => void} watcher told of every view, this one too, and whether the game has moved on */
  watch(watcher) {
    this.#watchers.add(watcher);
    if (this.view) watcher(false);
  }

  /** @param {string} action */
  may(action) {
    return !this.deleted && Boolean(this.view?.actions.includes(action));
  }

  forgetRefusal() {
    this.refusal = undefined;
    redraw();
  }

  /**
   * A move whose state has passed is not made: that is a double tap's second half, or else the player is told.
   * @param {Move} move
   * @param {Manner} manner
   * @returns {Promise<boolean>} whether it was made
   */
  submit(move, { after = this.revision, quiet = false, stage } = {}) {
    return this.#inTurn(async () => {
      if (after === null || after === this.revision) {
        this.forgetRefusal();
        const saving = this.#save(move);
        await stage?.(saving);
        const game = await saving;
        if (game) return this.#show(game.view, move.op !== "mark_helped");
        await this.#catchUp();
      } else if (after >= this.#caughtUp) return false;
      if (quiet || this.deleted) return false;
      throw new Refusal("moved_elsewhere");
    });
  }

  /** @param {() => Promise<boolean>} job */
  #inTurn(job) {
    const done = this.#queue.then(job).catch((error) => {
      this.refusal = error;
      redraw();
      return false;
    });
    this.#queue = done;
    return done;
  }

  /** @param {Beginning} beginning */
  async #begin(beginning) {
    [this.view, this.#givenDice] = [blankView(beginning), hasGivenDice(beginning)];
    const game = await beginGame(beginning);
    await saveGame(game, this.#stored);
    dropUnstarted(game.view.id);
    return this.#follow(game, game.record);
  }

  /** @param {string} id */
  async #resume(id) {
    const row = await storedRow(id);
    const view = storedView(row);
    if (view) this.#show(view, false);
    const game = this.#follow(await openGame(id, row), row.record);
    // Only shown: a repeat that an older release stored is marked by its next move.
    return (await counted(game)).game;
  }

  /**
   * Drawing comes after this, or a reload would let a player take a bad roll back.
   * @param {Move} move
   * @returns {Promise<Saved | null>} null if another tab has moved first
   */
  async #save(move) {
    await this.ready;
    if (this.failure) throw this.failure;
    const made = await askWithTable({ ...move, record: this.record, trail: this.#trail, now: Date.now() });
    const { game, notes } = await counted(made, this.#stored.empty && (this.#givenDice || Boolean(made.view.rival)));
    if (await saveGame(game, this.#stored, notes)) return this.#follow(game, game.record);
    // A new name for a player is no reason to lose the move.
    const other = await this.#newer();
    if (!other || other.game.view.moves !== this.view?.moves) return null;
    this.#follow(other.game, other.stored);
    return this.#save(move);
  }

  async #catchUp() {
    await this.ready;
    const other = this.failure ? null : await this.#newer();
    if (!other) return false;
    const { view } = this.#follow(other.game, other.stored);
    const moved = view.moves !== this.view?.moves;
    if (moved) this.#caughtUp = this.revision + 1;
    if (moved) announce(t("game.caughtUp"));
    return this.#show(view, moved);
  }

  /** What another tab has made of the game, if anything. */
  async #newer() {
    const id = this.view?.id ?? "";
    const row = await storedRow(id).catch((error) => {
      if (error.code !== "no_such_game") throw error;
    });
    if (row && (this.deleted || row.record !== this.#stored.record)) {
      return { game: await openGame(id, row), stored: row.record };
    }
    this.deleted = !row && !this.#stored.empty;
    if (this.deleted) redraw();
    return null;
  }

  /** @type {(game: Saved, stored: string) => Saved} */
  #follow(game, stored) {
    [this.record, this.#trail, this.deleted] = [game.record, game.trail, false];
    this.#stored = { record: stored, empty: game.summary.state === "new" };
    return game;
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
    if (before && view.turnCount > before.turnCount) playSound(view.over ? "finish" : "score");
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
