// One live table in one tab. Messages, timers, other tabs and the player's actions all wait in one queue, and go the
// same way: ask Python, save, send, and only then show.

import { pause } from "../../platform/clock.js";
import { Carrier } from "../../platform/mqtt/carrier.js";
import { Cipher, makeKey, publicHalf } from "../../platform/mqtt/cipher.js";
import { ask, Refusal } from "../../platform/python/engine.js";
import { Queue } from "../../platform/queue.js";
import { onTableChanged, saveTable, storedTable } from "../../platform/storage/live-tables.js";
import { catalog } from "../../release.js";

const LAST_WORD_MS = 5000;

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
  /** @type {string | null} Python's mark for `game`. */
  #shown = null;
  /** @type {LiveEvent[]} */
  #events = [];
  #queue = new Queue();
  #stepWaits = false;
  #closed = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  /** @type {Set<(greetings: Greeting[]) => void>} */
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

  /** The invitation's. */
  get code() {
    return this.#row.code;
  }

  /** @param {LiveActionName} action */
  may(action) {
    return Boolean(this.view?.actions.includes(action));
  }

  /**
   * @param {(greetings: Greeting[]) => void} watcher told of every change
   * @returns {() => void} stops the watching
   */
  watch(watcher) {
    this.#watchers.add(watcher);
    return () => void this.#watchers.delete(watcher);
  }

  tryAgain() {
    this.#carrier?.redial(false);
  }

  /** A move made just before leaving the screen is given a moment to be delivered. */
  async close() {
    this.#stopListening();
    this.#watchers.clear();
    await this.#queue.idle;
    const until = performance.now() + LAST_WORD_MS;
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
    if (!event.topic || this.#events.length < catalog.live.maxWaiting) this.#events.push(event);
    this.#stepSoon();
  }

  /** All that has come by its turn is dealt with in one step. */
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
        this.#show([]);
      });
  }

  /**
   * @param {LiveAction} [action]
   * @param {(row: LiveRow) => LiveRow} withKeys adds those that the action needs stored
   */
  async #step(action, withKeys = (row) => row) {
    const [events, heir] = [this.#events.splice(0), this.#offer && publicHalf(this.#offer.privateKey)];
    /** @type {Step} */
    let step;
    try {
      do {
        const state = { table: this.#row.table, wire: this.#wire, shown: this.#shown, heir };
        step = await ask({ op: "live_step", ...state, events, action, now: Date.now() });
      } while (!(await this.#save(step, withKeys)));
    } catch (error) {
      // Messages are sent again, but nothing repeats that a connection was made or lost.
      this.#events.unshift(...events.filter(({ topic }) => !topic));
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
    const isNews =
      step.game || step.greetings.length || this.failure || JSON.stringify(view) !== JSON.stringify(this.view);
    [this.#wire, this.#shown, this.view, this.failure] = [step.wire, step.shown, view, undefined];
    this.game = step.game ?? (step.shown ? this.game : undefined);
    if (isNews) this.#show(step.greetings);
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

  /** @param {Greeting[]} greetings */
  #show(greetings) {
    for (const watcher of [...this.#watchers]) watcher(greetings);
  }
}
