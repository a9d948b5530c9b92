// One live table in one tab. Messages, timers, other tabs and the player's actions all wait in one queue, and go the
// same way: ask Python, save, send, and only then show.

import { narrate } from "../../game/narration.js";
import { pause } from "../../platform/clock.js";
import { Carrier } from "../../platform/mqtt/carrier.js";
import { Cipher, makeKey, publicHalf } from "../../platform/mqtt/cipher.js";
import { ask, Refusal } from "../../platform/python/engine.js";
import { Queue } from "../../platform/queue.js";
import { onTableChanged, saveTable, storedTable } from "../../platform/storage/live-tables.js";
import { catalog } from "../../release.js";

/** @typedef {Pick<Step, "game" | "greetings" | "events">} Change `game` is null unless it has changed. */

const LAST_SEND_MS = 5000;

export class Room {
  /** @type {(TableView & {unreachable: boolean}) | undefined} Unreachable once every broker has been tried in vain. */
  view;
  /** @type {LiveGame | undefined} */
  game;
  /** @type {unknown} Why the table can't be shown. */
  failure;
  #row;
  #offer;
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
   * @param {SeatOffer | null} offer of the private link that this tab was opened by
   */
  constructor(row, offer) {
    this.#row = row;
    this.#offer = offer;
    this.#queue.run(async () => {
      const cipher = await Cipher.from(row.secret);
      const keys = (key = this.#row.key) => this.#row.keys.find((each) => publicHalf(each) === key) ?? "";
      this.#carrier = new Carrier(cipher, keys, (event) => this.#hear(event));
    });
    this.#stopListening = onTableChanged(row.id, () => {
      this.#queue.run(() => this.#reread()).catch(() => {});
      this.#stepSoon();
    });
    this.#stepSoon();
  }

  /** The invitation's code. */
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
    const until = performance.now() + LAST_SEND_MS;
    while (this.#row.unsent && this.view?.online && performance.now() < until) await pause(50);
    this.#closed = true;
    this.#carrier?.close();
  }

  /** @param {LiveAction} action rejects with a Refusal if it can't be done */
  act(action) {
    return this.#queue.run(() => this.#step(action));
  }

  /** The code of a private link that gives this seat to whoever opens it first. It stays the same until it is used. */
  seatCode() {
    return this.#queue.run(async () => {
      const [earlier, of] = [this.#row.heir, `${this.game?.view.id}/${this.#row.key}`];
      const heir = earlier?.of === of ? earlier : { of, key: await makeKey() };
      await this.#step({ op: "offer_seat", heir: publicHalf(heir.key) }, (row) => ({ ...row, heir }));
      return ask({ op: "live_seat_code", code: this.code, table: this.#row.table, privateKey: heir.key });
    });
  }

  async takeSeat() {
    const [offer, key] = [this.#offer, await makeKey()];
    if (!offer) return;
    /** @type {LiveAction} */
    const action = { op: "take_seat", heir: publicHalf(offer.privateKey), key: publicHalf(key), secret: offer.secret };
    await this.#queue.run(() => this.#step(action, (row) => ({ ...row, keys: [...row.keys, offer.privateKey, key] })));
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
      .run(() => {
        this.#stepWaits = false;
        return this.#step();
      })
      .catch((error) => {
        this.failure = error;
        this.#show({ game: null, greetings: [], events: [] });
      });
  }

  /**
   * @param {LiveAction} [action]
   * @param {(row: LiveRow) => LiveRow} withKeys adds those that the action needs stored
   */
  async #step(action, withKeys = (row) => row) {
    const [events, heir] = [this.#incoming.splice(0), this.#offer && publicHalf(this.#offer.privateKey)];
    const shownGame = this.game && { record: this.game.record, localSeats: this.game.view.localSeats };
    /** @type {Step} */
    let step;
    try {
      do {
        const state = { table: this.#row.table, wire: this.#wire, shown: this.#shown, shownGame, heir };
        step = await ask({ op: "live_step", ...state, events, action, now: Date.now() });
      } while (!(await this.#save(step, withKeys)));
    } catch (error) {
      // Messages are sent again, but nothing repeats that a connection was made or lost.
      this.#incoming.unshift(...events.filter(({ topic }) => !topic));
      throw error;
    }
    for (const message of step.sends) this.#carrier?.send(message);
    clearTimeout(this.#timer);
    if (step.wakeAt) this.#timer = setTimeout(() => this.#stepSoon(), step.wakeAt - Date.now());
    const view = {
      ...step.view,
      unsent: this.#row.unsent && !step.view.online,
      unreachable: Boolean(this.#carrier?.unreachable),
    };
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
   * @type {(step: Step, withKeys: (row: LiveRow) => LiveRow) => Promise<boolean>}
   */
  async #save({ table, key, summary, view, finished }, withKeys) {
    const before = this.#row;
    const unsent = view.unsent && (before.unsent || Boolean(table));
    if (!table && unsent === before.unsent) return true;
    const row = { ...withKeys(before), table: table ?? before.table, key, summary, unsent, updated: Date.now() };
    const isSaved = await saveTable(row, before, finished);
    if (isSaved) this.#follow(row);
    else await this.#reread();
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
