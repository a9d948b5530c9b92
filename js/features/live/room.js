// One live table in one tab. Messages, timers, other tabs and the player's actions all wait in one queue, and go the
// same way: ask Python, save, send, and only then show.

import { narrate } from "../../game/narration.js";
import { pause } from "../../platform/clock.js";
import { Carrier } from "../../platform/mqtt/carrier.js";
import { Cipher, makeKey, publicHalf } from "../../platform/mqtt/cipher.js";
import { ask, Refusal } from "../../platform/python/engine.js";
import { Queue } from "../../platform/queue.js";
import { isDue, onTableChanged, saveTable, storedTable } from "../../platform/storage/live-tables.js";
import { catalog } from "../../release.js";
import { redraw } from "../../ui/draw.js";
import { showBadge } from "./badge.js";
import { privateKeyIn, readLink, writeLink } from "./signed-links.js";

/** @typedef {Pick<Step, "game" | "greetings" | "events">} Change `game` is null unless it has changed. */

const LAST_SEND_MS = { least: 1000, most: 5000 };

export class Room {
  /** @type {(TableView & {unreachable: boolean, gap: string | null}) | undefined} Unreachable once every broker has been tried in vain. */
  view;
  /** @type {LiveGame | undefined} */
  game;
  /** @type {unknown} Why the table can't be shown. */
  failure;
  /** Whether the link that led here has moves that their player didn't sign. */
  hasAlteredLink = false;
  /** How many of the player's actions are under way. */
  acting = 0;
  #row;
  #offer;
  #quiet;
  /** @type {string | undefined} The code that led here, until all its lists are in. */
  #unread;
  /** @type {string | null} Whom to ask, if it builds on moves that this device lacks. */
  #gap = null;
  #sentAt = Number.NEGATIVE_INFINITY;
  /** @type {Carrier | undefined} */
  #carrier;
  /** @type {string | null} What Python knows of this tab's connections. */
  #wire = null;
  /** @type {string | null} Python's digest of what is on screen, so that it sends a game only when that has changed. */
  #shown = null;
  /** @type {LiveEvent[]} */
  #incoming = [];
  #queue = new Queue();
  #stepWaits = false;
  #closed = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  /** @type {Set<(change: Change) => void>} */
  #watchers = new Set();
  #stopListening;

  /**
   * @param {LiveRow} row
   * @param {object} options
   * @param {string} [options.code] of the link that this tab was opened by
   * @param {SeatOffer | null} [options.offer] if that is a private one
   * @param {boolean} [options.quiet] only to fetch and deliver moves, unseen by the others
   */
  constructor(row, { code, offer = null, quiet = false }) {
    this.#row = row;
    this.#unread = code;
    this.#offer = offer;
    this.#quiet = quiet;
    this.#queue.run(async () => {
      const cipher = await Cipher.from(row.secret);
      const keys = (/** @type {string | undefined} */ key) => privateKeyIn(this.#row, key);
      this.#carrier = new Carrier(cipher, keys, (event) => this.#hear(event), quiet);
    });
    this.#stopListening = onTableChanged(row.id, () => {
      this.#queue.run(() => this.#reread()).catch(() => {});
      this.#stepSoon();
    });
    this.#stepSoon();
  }

  /** The table's code, with no moves in it. */
  get code() {
    return this.#row.code;
  }

  /** @param {LiveActionName} action */
  may(action) {
    return Boolean(this.view?.actions.includes(action));
  }

  /**
   * @param {(change: Change) => void} watcher told of every change
   * @returns {() => void} stops the watching
   */
  watch(watcher) {
    this.#watchers.add(watcher);
    return () => void this.#watchers.delete(watcher);
  }

  /** @param {Phrase[]} phrases about the table's seats */
  say(phrases = []) {
    return narrate(phrases, { players: this.view?.seats ?? [] });
  }

  tryAgain() {
    this.#carrier?.redial(false);
  }

  /** A move made just before leaving the screen is given a moment to be delivered. */
  async close() {
    this.#stopListening();
    this.#watchers.clear();
    await this.#queue.idle;
    const until = performance.now() + LAST_SEND_MS.most;
    const isBusy = () => this.#row.unsent || performance.now() < this.#sentAt + LAST_SEND_MS.least;
    while (isBusy() && this.view?.online && performance.now() < until) await pause(50);
    this.#closed = true;
    this.#carrier?.close();
    await this.#queue.idle;
  }

  /** @param {LiveAction} action rejects with a Refusal if it can't be done */
  act(action) {
    const count = (/** @type {number} */ change) => {
      this.acting += change;
      // A link on screen is out of date from this moment.
      if (this.view?.passOn || this.view?.phase === "lobby") redraw();
    };
    count(1);
    return this.#queue.run(() => this.#step(action).finally(() => count(-1)));
  }

  /** @param {string} [holdings] the view's, when the link was made. If the table has changed since, it doesn't count. */
  async noteShared(holdings) {
    if (holdings === this.view?.holdings) await this.act({ op: "shared" });
  }

  /** Gives up the seat, and takes the table off the list. It rejects if there is no seat to give up. */
  forget() {
    return this.#queue.run(() => this.#step({ op: "quit", computer: null }, (row) => ({ ...row, forgotten: true })));
  }

  /**
   * The code of a link that carries the moves so far.
   * @param {import("./signed-links.js").LinkOptions} options
   */
  linkCode(options = {}) {
    return writeLink(this.#row, options);
  }

  /** The code of a private link that gives this seat to whoever opens it first. Its key is kept until it is used. */
  seatCode() {
    return this.#queue.run(async () => {
      const [earlier, of] = [this.#row.heir, `${this.view?.game}/${this.#row.key}`];
      const heir = earlier?.of === of ? earlier : { of, key: await makeKey() };
      await this.#step({ op: "offer_seat", heir: publicHalf(heir.key) }, (row) => ({ ...row, heir }));
      return this.linkCode({ privateKey: heir.key });
    });
  }

  async takeSeat() {
    const [offer, key] = [this.#offer, await makeKey()];
    if (!offer) return;
    const { privateKey, secret, results } = offer;
    /** @type {LiveAction} */
    const action = { op: "take_seat", heir: publicHalf(privateKey), key: publicHalf(key), secret, results };
    await this.#queue.run(() => this.#step(action, (row) => ({ ...row, keys: [...row.keys, privateKey, key] })));
  }

  /** @param {LiveEvent} event */
  #hear(event) {
    if (!event.topic || this.#incoming.length < catalog.live.maxWaiting) this.#incoming.push(event);
    this.#stepSoon();
  }

  /** Everything that arrives before the step begins is taken in by that one step. */
  #stepSoon() {
    if (this.#stepWaits || this.#closed) return;
    this.#stepWaits = true;
    this.#queue
      .run(async () => {
        this.#stepWaits = false;
        await this.#readLink();
        return this.#step();
      })
      .catch((error) => {
        this.failure = error;
        this.#show({ game: null, greetings: [], events: [] });
      });
  }

  /** Tried again for as long as there is a gap, which a broker or another link may fill. */
  async #readLink() {
    if (!this.#unread) return;
    const { events, gap, isAltered } = await readLink(this.#row, this.#unread);
    this.#incoming.push(...events);
    [this.#gap, this.hasAlteredLink] = [gap, isAltered];
    if (gap === null) this.#unread = undefined;
  }

  /**
   * @param {LiveAction} [action]
   * @param {(row: LiveRow) => LiveRow} amend adds what the action needs stored
   */
  async #step(action, amend = (row) => row) {
    const events = this.#incoming.splice(0);
    const offer = this.#offer && { heir: publicHalf(this.#offer.privateKey), secret: this.#offer.secret };
    const shownGame = this.game && { record: this.game.record, localSeats: this.game.view.localSeats };
    /** @type {Step} */
    let step;
    try {
      do {
        const state = { table: this.#row.table, wire: this.#wire, shown: this.#shown, shownGame, offer };
        step = await ask({ op: "live_step", ...state, events, action, quiet: this.#quiet, now: Date.now() });
      } while (!(await this.#save(step, amend)));
    } catch (error) {
      // Messages are sent again, but nothing repeats that a connection was made or lost.
      this.#incoming.unshift(...events.filter(({ topic }) => !topic));
      throw error;
    }
    for (const message of step.sends) this.#carrier?.send(message);
    if (step.sends.some(({ retain }) => retain)) this.#sentAt = performance.now();
    if (this.#unread && step.table) this.#stepSoon();
    clearTimeout(this.#timer);
    if (step.wakeAt) this.#timer = setTimeout(() => this.#stepSoon(), step.wakeAt - Date.now());
    const view = { ...step.view, unreachable: Boolean(this.#carrier?.unreachable), gap: this.#gap };
    const isChanged =
      step.game ||
      step.greetings.length ||
      step.events.length ||
      this.failure ||
      JSON.stringify(view) !== JSON.stringify(this.view);
    [this.#wire, this.#shown, this.view, this.failure] = [step.wire, step.shown, view, undefined];
    this.game = step.game ?? (view.state ? this.game : undefined);
    if (isChanged) this.#show(step);
    if (step.refused) throw new Refusal(step.refused.code, step.refused.params);
  }

  /**
   * False if another tab has changed the table, so that the step must be taken again from there.
   * @type {(step: Step, amend: (row: LiveRow) => LiveRow) => Promise<boolean>}
   */
  async #save({ table, key, summary, view: { unsent }, finished }, amend) {
    const before = this.#row;
    if (!table && unsent === before.unsent) return true;
    const games = [...new Set([...(before.games ?? []), ...finished.map((game) => game.summary.id)])];
    const row = { ...amend(before), table: table ?? before.table, key, summary, games, unsent, updated: Date.now() };
    if (!this.#quiet) delete row.forgotten;
    const isSaved = await saveTable(row, before, finished);
    if (isSaved) this.#follow(row);
    else await this.#reread();
    if (isDue(row) !== isDue(before)) showBadge();
    return isSaved;
  }

  async #reread() {
    this.#follow((await storedTable(this.#row.id)) ?? this.#row);
  }

  /** @param {LiveRow} row */
  #follow(row) {
    const hasNewKey = row.key !== this.#row.key;
    this.#row = row;
    // The others know a connection by the key that made it.
    if (hasNewKey) this.#carrier?.redial(true);
  }

  /** @param {Change} change */
  #show(change) {
    for (const watcher of [...this.#watchers]) watcher(change);
  }
}
