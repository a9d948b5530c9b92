// Shows a throw: with solid dice on a stage (throw/) where that can be had, and else as a plain one in the dice's row.
// It never has a say in the faces, which Python has rolled and the store has saved.

import { PAUSES, pause } from "../platform/clock.js";
import { loadScript } from "../platform/load-script.js";
import { engineReaches, engineStatus } from "../platform/python/engine.js";
import { settings } from "../platform/storage/settings.js";
import { solidDice } from "../release.js";
import { FrameWatch } from "./frame-watch.js";
import { playKnock, playLanding, playSound, playWaiting } from "./sound.js";

/** @typedef {import("./throw/stage.js").Stage} Stage */

/** @type {Record<string, number>} At the instant pace every throw is plain. */
const SPEEDS = { slow: 0.9, normal: 1, fast: 1.8 };
/** The least width and height of a tray. */
const LEAST_ROOM = 170;
/** The rest of the tap that threw, or of a double tap, doesn't cut the throw short. */
const DEAF_MS = 250;
/** How long a cup that has been let go waits for its throw. A question from the coach may come between. */
const LET_GO_MS = 300;
/** When a cup that waits for Python is heard. It soon falls silent, since the wait may be long. */
const RATTLES_MS = [1200, 1560, 1920, 2280, 2640];
const stillness = matchMedia("(prefers-reduced-motion: reduce), (forced-colors: active)");
const frameWatch = new FrameWatch();

/** @type {((setting: import("./throw/stage.js").Setting) => Stage) | undefined} */
let openStage;
let isLoading = false;

const wantsStage = () => PAUSES.tumble > 0 && settings.pace in SPEEDS && !stillness.matches;

/** Late, so that it never competes with the first roll. A failure leaves the plain throw, and the next one tries again. */
export async function loadSolidDice() {
  if (openStage || isLoading || !wantsStage()) return;
  isLoading = true;
  await engineReaches("ready");
  await pause(PAUSES.headStart);
  try {
    /** @type {[typeof import("./throw/stage.js"), Recordings]} */
    const [{ Stage }, recordings] = await Promise.all([
      loadScript(solidDice.script),
      fetch(solidDice.recordings).then((response) => response.json()),
    ]);
    openStage = (setting) => new Stage(recordings, setting);
  } catch {
    isLoading = false;
  }
}

export class Throwing {
  /** @type {Stage | undefined} */
  #stage;
  /** @type {{dice: string, timer?: ReturnType<typeof setTimeout>} | undefined} Set while the cup is in the player's hand. */
  #inHand;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    // The game has moved on elsewhere, and the dice in the air are old news.
    session.watch((moved) => moved && this.#putAway());
  }

  /** @param {number[]} dice those to put in the cup, which rattles until `letGo` */
  rattle(dice) {
    if (!this.#cupWith(dice, true)) playSound("shake");
    this.#inHand = { dice: `${dice}` };
  }

  /**
   * @param {number[]} dice
   * @param {number} heading of the throw that is about to come, in radians to the left of straight up the screen
   */
  aim(dice, heading) {
    this.#cupWith(dice, true)?.aim(heading);
    this.#inHand = { dice: `${dice}` };
  }

  letGo() {
    clearTimeout(this.#inHand?.timer);
    if (this.#inHand) this.#inHand.timer = setTimeout(() => this.#putAway(), LET_GO_MS);
  }

  #putAway() {
    this.#stage?.close();
    [this.#stage, this.#inHand] = [undefined, undefined];
  }

  /** Sends the dice straight to their row. */
  hurry() {
    this.#stage?.hurry();
  }

  /**
   * @param {number[]} dice the positions of those that are thrown
   * @param {Promise<GameView | null>} saving the game after the roll
   * @param {boolean} isOwn whether someone at this device throws
   * @returns {Promise<boolean>} once they are down: whether they have yet to drop into their row, as plain dice do
   */
  async show(dice, saving, isOwn) {
    const stage = this.#cupWith(dice, isOwn);
    this.#inHand = undefined;
    if (!stage) return this.#showPlain(dice, saving, isOwn);
    const listening = new AbortController();
    const began = performance.now();
    const cutShort = (/** @type {Event} */ event) => {
      const isKey = event instanceof KeyboardEvent;
      if (performance.now() - began > DEAF_MS && !(isKey && (event.repeat || event.key === "Tab"))) stage.hurry();
    };
    // Not on pointerdown: the dice would be down in time for the tap's click to hold one, or to write a box.
    for (const type of ["pointerup", "click", "keydown"]) addEventListener(type, cutShort, listening);
    try {
      const view = await saving;
      const faces = view?.dice;
      if (!faces) return false;
      stage.pour(
        dice.map((die) => faces[die]),
        dice.indexOf(view.decidingDie ?? -1),
      );
      await stage.ended;
      return false;
    } finally {
      listening.abort();
      stage.close();
    }
  }

  /** @type {(dice: number[], saving: Promise<unknown>, isOwn: boolean) => Promise<boolean>} */
  async #showPlain(dice, saving, isOwn) {
    playSound("shake", isOwn);
    const rattle = () => {
      if (!this.#session.closed && engineStatus().phase === "loading") playWaiting();
    };
    const rattles = RATTLES_MS.map((delay) => setTimeout(rattle, delay));
    // A throw that waits for Python to start waits for nothing else.
    const tumbled = engineStatus().phase === "ready" && pause(PAUSES.tumble);
    await Promise.all([saving, tumbled]).finally(() => rattles.forEach(clearTimeout));
    loadSolidDice();
    // After the frame that shows the dice, which the first sound of all would hold up.
    if (!this.#session.closed && !document.hidden)
      requestAnimationFrame(() => setTimeout(playLanding, 0, dice.length, isOwn));
    return true;
  }

  /** @type {(dice: number[], isOwn: boolean) => Stage | undefined} The one in the player's hand, if it has those dice. */
  #cupWith(dice, isOwn) {
    clearTimeout(this.#inHand?.timer);
    if (this.#inHand?.dice === `${dice}`) return this.#stage;
    this.#stage?.close();
    this.#stage = this.#open(dice, isOwn);
    return this.#stage;
  }

  /** @type {(dice: number[], isOwn: boolean) => Stage | undefined} */
  #open(dice, isOwn) {
    const area = openStage && wantsStage() && !document.hidden && trayArea();
    if (!openStage || !area || !frameWatch.allowsAnother()) return undefined;
    const width = innerWidth;
    const stage = openStage({
      area: area.place,
      slots: () => dice.map(slotOf),
      // A rival sits across the table.
      heading: (isOwn ? 0.55 : Math.PI + 0.4) + (Math.random() - 0.5) * 0.9,
      speed: SPEEDS[settings.pace],
      onSound: (sound, force) => playKnock(sound, force, isOwn),
      isWanted: () => !this.#session.closed && area.element.isConnected && innerWidth === width,
    });
    stage.element.classList.toggle("over-sheet", area.element.matches(".board-sheet"));
    // No frames come to a hidden page, and the game must not wait for them.
    const listening = new AbortController();
    document.addEventListener("visibilitychange", () => stage.close(), listening);
    stage.ended.then(() => {
      listening.abort();
      frameWatch.note(stage.frames);
      if (this.#stage === stage) this.#putAway();
    });
    return stage;
  }
}

/** The free felt, or else as much of the sheet as is on screen. */
function trayArea() {
  const controls = document.querySelector(".board-side")?.getBoundingClientRect();
  for (const element of [".throw-area", ".board-sheet"].flatMap((part) => document.querySelector(part) ?? [])) {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    // With large text the controls lie over the sheet's lower part.
    const isCovered = controls && controls.left < right && !element.matches(".throw-area");
    const [from, to] = [Math.max(top, 0), Math.min(bottom, isCovered ? controls.top : innerHeight)];
    if (Math.min(right - left, to - from) >= LEAST_ROOM)
      return { element, place: new DOMRect(left, from, right - left, to - from) };
  }
  return undefined;
}

/** @param {number} die */
function slotOf(die) {
  const button = /** @type {HTMLElement} */ (document.querySelectorAll("main .die")[die]);
  const { left, top, width } = button.getBoundingClientRect();
  return new DOMRect(left, top + Number.parseFloat(getComputedStyle(button).paddingTop), width, width);
}
