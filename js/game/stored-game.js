// A session's game on this device, where the database keeps it, and another tab may play it too.

import { Refusal } from "../platform/python/engine.js";
import { askSolved } from "../platform/solutions/solutions.js";
import { counted } from "../platform/storage/attempts.js";
import { onGamesChanged } from "../platform/storage/events.js";
import { dropUnstarted, openGame, saveGame, storedRow } from "../platform/storage/games.js";
import { changeSettings } from "../platform/storage/settings.js";
import { announce } from "../ui/announcer.js";
import { redraw } from "../ui/draw.js";
import { t } from "../ui/i18n.js";
import { beginGame, blankView, hasGivenDice, storedView } from "./opening.js";

/** @import { GameStore } from "./session.js" */

/** @implements {GameStore} */
export class StoredGame {
  record = "";
  /** Whether the game has gone from storage. It is still whole here, so it can be brought back. */
  deleted = false;
  /** @type {GameView | undefined} */
  #view;
  /** The text in storage, which an older format spells differently from `record`, and whether it has no move yet. */
  #stored = { record: "", empty: true };
  /** @type {Trail | undefined} */
  #trail;
  #givenDice = false;
  #source;

  /** @param {Beginning | string} source what begins a game, or a stored game's id */
  constructor(source) {
    this.#source = source;
  }

  /** @param {(view: GameView) => void} sketch given what can be drawn before Python has answered */
  async open(sketch) {
    const source = this.#source;
    const view = await (typeof source === "string" ? this.#resume(source, sketch) : this.#begin(source, sketch));
    if (!view.over) changeSettings({ currentGame: view.id });
    return view;
  }

  /** @param {() => void} listener */
  onNews(listener) {
    return onGamesChanged((id) => (id === null || id === this.#id) && listener());
  }

  /**
   * @param {MoveRequest} move
   * @returns {Promise<GameView | null>}
   */
  async save(move) {
    const made = await askSolved({ ...move, record: this.record, trail: this.#trail, now: Date.now() });
    const { game, notes } = await counted(made, this.#stored.empty && (this.#givenDice || Boolean(made.view.rival)));
    if (await saveGame(game, this.#stored, notes)) return this.#follow(game, game.record);
    // A new name for a player is no reason to lose the move.
    const other = await this.#fromOtherTab();
    if (!other || other.game.view.moves !== this.#view?.moves) return null;
    this.#follow(other.game, other.stored);
    return this.save(move);
  }

  async newer() {
    const other = await this.#fromOtherTab();
    if (!other) return null;
    if (other.game.view.moves !== this.#view?.moves) announce(t("game.caughtUp"));
    return this.#follow(other.game, other.stored);
  }

  overtaken() {
    return new Refusal("moved_elsewhere");
  }

  async bringBack() {
    const game = await openGame(this.#id, { record: this.record, trail: this.#trail });
    await saveGame(game, { record: "", empty: true });
    return this.#follow(game, game.record);
  }

  get #id() {
    return typeof this.#source === "string" ? this.#source : (this.#view?.id ?? "");
  }

  /** @type {(beginning: Beginning, sketch: (view: GameView) => void) => Promise<GameView>} */
  async #begin(beginning, sketch) {
    const blank = blankView(beginning);
    if (blank) sketch(blank);
    this.#givenDice = hasGivenDice(beginning);
    const game = await beginGame(beginning);
    await saveGame(game, this.#stored);
    dropUnstarted(game.view.id);
    return this.#follow(game, game.record);
  }

  /** @type {(id: string, sketch: (view: GameView) => void) => Promise<GameView>} */
  async #resume(id, sketch) {
    const row = await storedRow(id);
    const view = storedView(row);
    if (view) sketch(view);
    const game = await openGame(id, row);
    this.#follow(game, row.record);
    // Only shown: a repeat that an older release stored is marked by its next move.
    return (await counted(game)).game.view;
  }

  async #fromOtherTab() {
    const row = await storedRow(this.#id).catch((error) => {
      if (error.code !== "no_such_game") throw error;
    });
    if (row && (this.deleted || row.record !== this.#stored.record)) {
      return { game: await openGame(this.#id, row), stored: row.record };
    }
    this.deleted = !row && !this.#stored.empty;
    if (this.deleted) redraw();
    return null;
  }

  /** @type {(game: Saved, stored: string) => GameView} */
  #follow(game, stored) {
    [this.record, this.#view, this.#trail, this.deleted] = [game.record, game.view, game.trail, false];
    this.#stored = { record: stored, empty: game.summary.state === "new" };
    return game.view;
  }
}
