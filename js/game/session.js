// One game on screen, and its one way in. A tap, a computer's move and news of another tab all wait their turn in one
// queue, and go the same way: ask Python, save, and only then show.

import { announce } from "../app/announcer.js";
import { redraw } from "../app/draw.js";
import { t } from "../app/i18n.js";
import { describeChange } from "../components/narration.js";
import { scorecard } from "../components/scorecard.js";
import { catalog, version } from "../release.js";
import { Refusal } from "../runtime/engine.js";
import { isHouse, PRESETS } from "../runtime/rulesets.js";
import { askWithTable } from "../runtime/tables.js";
import { dropUnstarted, openGame, otherTabs, saveGame, storedRow } from "../storage/games.js";
import { changeSettings } from "../storage/settings.js";
import { playSound } from "./sound.js";

/** @import { Beginning, Move } from "../runtime/operations" */
/** @import { GameView, Saved, Setup } from "../runtime/protocol" */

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
  /** @type {Set<(moved: boolean) => void>} */
  #watchers = new Set();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** The text in storage, which an older format spells differently from `record`. */
  #stored = "";
  /** @type {unknown} */
  #trail;
  /** The last revision that came from elsewhere. */
  #caughtUp = 0;
  #onOtherTab = (/** @type {MessageEvent} */ { data }) => data === this.view?.id && this.#inTurn(() => this.#catchUp());

  /** @param {Beginning | string} source what begins a game, or a stored game's id */
  constructor(source) {
    otherTabs.addEventListener("message", this.#onOtherTab);
    this.ready = (typeof source === "string" ? this.#resume(source) : this.#begin(source)).then(
      (game) => {
        if (!game.view.over) changeSettings({ currentGame: game.view.id });
        this.record = game.record;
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
    otherTabs.removeEventListener("message", this.#onOtherTab);
  }

  /** @param {(moved: boolean) => void} watcher told of every view, this one too, and whether the game has moved on */
  watch(watcher) {
    this.#watchers.add(watcher);
    if (this.view) watcher(false);
  }

  /** @param {string} action */
  may(action) {
    return Boolean(this.view?.actions.includes(action));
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
      if (quiet) return false;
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
    if (beginning.op === "new") this.view = blankGame(beginning);
    const game = await askWithTable({ ...beginning, now: Date.now() });
    await saveGame(game, "");
    dropUnstarted(game.view.id);
    this.#stored = game.record;
    return game;
  }

  /** @param {string} id */
  async #resume(id) {
    const row = await storedRow(id);
    if (row.view && row.release === version && canBeDrawn(row.view)) {
      // What was undone went with the last session's trail.
      this.#show({ ...row.view, actions: row.view.actions.filter((action) => action !== "redo") }, false);
    }
    this.#stored = row.record;
    return openGame(id, row);
  }

  /**
   * Drawing comes after this, or a reload would let a player take a bad roll back.
   * @param {Move} move
   * @returns {Promise<Saved | null>} null if another tab has moved first
   */
  async #save(move) {
    await this.ready;
    if (this.failure) throw this.failure;
    const game = await askWithTable({ ...move, record: this.record, trail: this.#trail, now: Date.now() });
    if (!(await saveGame(game, this.#stored))) return null;
    [this.record, this.#stored, this.#trail] = [game.record, game.record, game.trail];
    // The player may have left and come back to a new session, and a channel doesn't hear itself.
    if (this.closed) otherTabs.dispatchEvent(new MessageEvent("message", { data: game.view.id }));
    return game;
  }

  async #catchUp() {
    await this.ready;
    const id = this.view?.id ?? "";
    const row = await storedRow(id);
    if (row.record === this.#stored) return false;
    const game = await openGame(id, row);
    [this.record, this.#stored, this.#trail] = [game.record, row.record, game.trail];
    this.#caughtUp = this.revision + 1;
    announce(t("game.caughtUp"));
    return this.#show(game.view, true);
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

/**
 * The build has had Python work out each preset's view with a person to move, so that it needn't be waited for.
 * @param {Setup} setup
 */
function blankGame({ rules, players, realDice, daily, challenge }) {
  if (realDice || daily || challenge || isHouse(rules) || players[0].computer || !PRESETS.has(rules.id)) return;
  const view = { ...catalog.openings[rules.id], ...catalog.seatings[rules.id][players.length - 1] };
  return { ...view, players: view.players.map((blank, seat) => ({ ...blank, twin: false, ...players[seat] })) };
}

/**
 * A stored view is only a head start, so a damaged one is passed over.
 * @param {GameView} view
 */
function canBeDrawn(view) {
  try {
    scorecard(view.rules, view.players);
    return [view.players[view.seat], view.offers, view.held, view.turns, view.writable, view.actions].every(Boolean);
  } catch {
    return false;
  }
}
