// A session's game on this device, where the database keeps it, and another tab may play it too.

import { today } from "../platform/clock.js";
import { ask } from "../platform/python/engine.js";
import { askSolved } from "../platform/solutions/solutions.js";
import { counted } from "../platform/storage/attempts.js";
import { onGamesChanged } from "../platform/storage/events.js";
import { dropUnstarted, openGame, saveGame, storedRow } from "../platform/storage/games.js";
import { changeSettings } from "../platform/storage/settings.js";
import { mergeThings } from "../platform/storage/things.js";
import { announce } from "../ui/announcer.js";
import { redraw } from "../ui/draw.js";
import { t } from "../ui/i18n.js";
import { blankView, checkShownNames, storedView } from "./opening.js";

/** @implements {GameStore} */
export class StoredGame {
  record = "";
  /** Whether the game has gone from storage. It is still whole here, so it can be brought back. */
  deleted = false;
  /** The text in storage, which an older format spells differently from `record`, and whether it has no move yet. */
  #stored = { record: "", empty: true };
  /** @type {Trail | undefined} */
  #trail;
  /** Whether a seed or a challenge gives the dice, which may then have been played before. */
  #givenDice = false;
  #source;
  #id;

  /** @param {Beginning | string} source what begins a game, or a stored game's id */
  constructor(source) {
    this.#source = source;
    this.#id = typeof source === "string" ? source : "";
  }

  /** @param {(view: GameView) => void} showEarly given what can be drawn before Python has answered */
  async open(showEarly) {
    const source = this.#source;
    const view = await (typeof source === "string" ? this.#resume(source, showEarly) : this.#begin(source, showEarly));
    if (!view.over) changeSettings({ currentGame: view.id });
    return view;
  }

  /** @param {() => void} listener */
  onChange(listener) {
    return onGamesChanged((id) => (id === null || id === this.#id) && listener());
  }

  /**
   * @param {MoveRequest} move
   * @returns {Promise<Update | null>}
   */
  async save(move) {
    const made = await askSolved({ ...move, record: this.record, trail: this.#trail, now: Date.now() });
    const { game, notes } = await counted(made, this.#stored.empty && (this.#givenDice || Boolean(made.view.rival)));
    if (await saveGame(game, this.#stored, notes)) return { view: this.#follow(game), events: made.events };
    // If the other tab has made no move, but only renamed a player, this move is made again on top of that.
    const other = await this.#fromOtherTab();
    if (!other || other.events.length) return null;
    this.#follow(other.game, other.stored);
    return this.save(move);
  }

  async catchUp() {
    const other = await this.#fromOtherTab();
    if (other?.events.length) announce(t("game.caughtUp"));
    return other && { view: this.#follow(other.game, other.stored), events: other.events };
  }

  async bringBack() {
    await mergeThings([{ kind: "games", key: this.#id, text: this.record }], { intent: "restore", inPlay: true });
    const { record } = await storedRow(this.#id);
    const game = await openGame(this.#id, { record, trail: record === this.record ? this.#trail : undefined });
    await saveGame(game, { record, empty: false });
    return this.#follow(game);
  }

  /** @type {(beginning: Beginning, showEarly: (view: GameView) => void) => Promise<GameView>} */
  async #begin(beginning, showEarly) {
    const blank = blankView(beginning);
    if (blank) showEarly(blank);
    this.#givenDice = beginning.op === "new" && Boolean(beginning.seed || beginning.challenge);
    const begun = await ask({ ...beginning, now: Date.now(), today: today() });
    await checkShownNames(begun.view.players);
    const { game } = await counted(begun, this.#givenDice);
    await saveGame(game, this.#stored);
    dropUnstarted(game.view.id);
    return this.#follow(game);
  }

  /** @type {(id: string, showEarly: (view: GameView) => void) => Promise<GameView>} */
  async #resume(id, showEarly) {
    const row = await storedRow(id);
    const view = storedView(row);
    if (view) showEarly(view);
    const game = await openGame(id, row);
    this.#follow(game, row.record);
    // A daily game may be stored without its mark as a repeat. The mark is shown now, and saved with the next move.
    return (await counted(game)).game.view;
  }

  async #fromOtherTab() {
    const row = await storedRow(this.#id).catch((error) => {
      if (error.code !== "no_such_game") throw error;
    });
    if (row && (this.deleted || row.record !== this.#stored.record)) {
      const game = await openGame(this.#id, row);
      const events = await ask({ op: "events_since", shown: this.record, record: game.record });
      return { game, events, stored: row.record };
    }
    this.deleted = !row && !this.#stored.empty;
    if (this.deleted) redraw();
    return null;
  }

  /** @type {(game: Saved, stored?: string) => GameView} */
  #follow(game, stored = game.record) {
    [this.record, this.#id, this.#trail, this.deleted] = [game.record, game.view.id, game.trail, false];
    this.#stored = { record: stored, empty: game.summary.state === "new" };
    return game.view;
  }
}
