// Other ways to throw than a tap: holding the button, flicking from it, and shaking the phone.

import { askForMotion } from "../platform/motion.js";
import { changeSettings, settings } from "../platform/storage/settings.js";
import { dialog } from "../ui/dialog.js";
import { t } from "../ui/i18n.js";
import { notify } from "../ui/notices.js";

/** A longer press is a hold. */
const TAP_MS = 220;
const FLICK_PX = 24;
/** Whoever slides off the button and rests there for this long has thought better of it. */
const SECOND_THOUGHTS_MS = 500;
/** In m/s², beyond gravity. Walking, or passing the phone on, stays well below it. */
const JOLT = 11;
const GRAVITY = 9.8;
/** A shake is this many jolts, apart from each other by no less than the first time and no more than the second. */
const [JOLTS, SAME_JOLT_MS, STILL_MS] = [3, 90, 350];

/**
 * For the roll button's `pointerdown`. A plain tap is left to its click.
 * @param {Turn} turn
 * @param {PointerEvent} down
 */
export function pressRoll(turn, down) {
  const button = /** @type {HTMLElement} */ (down.currentTarget);
  if (down.button || !down.isPrimary || !turn.mayRoll || turn.isBusy) return;
  const { selection } = turn;
  const listening = new AbortController();
  let [isHeld, movedAt] = [false, down.timeStamp];
  const holding = setTimeout(() => {
    isHeld = turn.mayRoll && !turn.isBusy;
    if (isHeld) selection.throwing.rattle(selection.loose);
  }, TAP_MS);
  const release = (/** @type {PointerEvent} */ up) => {
    if (up.pointerId !== down.pointerId) return;
    listening.abort();
    clearTimeout(holding);
    const [across, upwards] = [up.clientX - down.clientX, down.clientY - up.clientY];
    const isOnButton = button.contains(document.elementFromPoint(up.clientX, up.clientY));
    const isFlick = Math.hypot(across, upwards) >= FLICK_PX && up.timeStamp - movedAt < SECOND_THOUGHTS_MS;
    const isThrow = up.type === "pointerup" && (isFlick || (isHeld && isOnButton)) && turn.mayRoll && !turn.isBusy;
    if (isThrow && isFlick) selection.throwing.aim(selection.loose, Math.atan2(-across, upwards));
    selection.throwing.letGo();
    // A long press or a drag makes no click on a touch screen. Where one follows, it finds the turn busy.
    if (isThrow) turn.roll();
  };
  addEventListener("pointermove", (move) => (movedAt = move.timeStamp), listening);
  addEventListener("pointerup", release, listening);
  addEventListener("pointercancel", release, listening);
  button.addEventListener("contextmenu", (event) => event.preventDefault(), listening);
}

/**
 * The cup rattles while the phone is shaken, and the dice fly when it stops.
 * @param {Turn} turn
 * @returns {Addon}
 */
export function shakeToRoll(turn) {
  const { selection } = turn;
  let [jolts, joltedAt] = [0, Number.NEGATIVE_INFINITY];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let stillness;
  const mayThrow = () => turn.mayRoll && !turn.isBusy && !turn.view.realDice && !selection.chosen && !dialog;
  const onStill = () => {
    selection.throwing.letGo();
    if (jolts >= JOLTS && mayThrow()) turn.roll();
    jolts = 0;
  };
  const onMotion = (/** @type {DeviceMotionEvent} */ { accelerationIncludingGravity: felt, timeStamp }) => {
    const force = Math.hypot(felt?.x ?? 0, felt?.y ?? 0, felt?.z ?? 0) - GRAVITY;
    if (force < JOLT || timeStamp - joltedAt < SAME_JOLT_MS || !mayThrow()) return;
    joltedAt = timeStamp;
    if (++jolts >= JOLTS) selection.throwing.rattle(selection.loose);
    clearTimeout(stillness);
    stillness = setTimeout(onStill, STILL_MS);
  };
  /** @type {AbortController | undefined} The sensor drains the battery, so it is read only while the setting is on. */
  let listening;
  const listen = (/** @type {boolean} */ isOn) => {
    if (isOn === Boolean(listening)) return;
    listening?.abort();
    clearTimeout(stillness);
    listening = isOn ? new AbortController() : undefined;
    if (!listening) return;
    addEventListener("devicemotion", onMotion, listening);
    addEventListener("click", askForSensor, { signal: listening.signal, once: true });
  };
  return { drawn: () => listen(settings.shake === "on" && !turn.isOver), close: () => listen(false) };
}

async function askForSensor() {
  if (await askForMotion()) return;
  changeSettings({ shake: "off" });
  notify("shake", () => t("setting.shake.refused"));
}
