/** The page's short waits, in milliseconds. A test that isn't about them hands in its own before the page loads. */
export const PAUSES = {
  /** A plain throw. It also keeps a double tap from rolling twice, so it holds with reduced motion too. */
  tumble: 320,
  /** The roll button's rest once the dice are down, so that a slow double tap can't spend two rolls. */
  rest: 900,
  /** The cover over the place of a button that has just been replaced. */
  secondTap: 450,
  /** An entry's points on their way to the box and the total. Nothing waits for them. */
  flight: 1400,
  /** Background work waits this long after Python is ready, so that it never competes with the first roll. */
  headStart: 500,
};
Object.assign(PAUSES, Reflect.get(globalThis, "fiveDicePauses"));

/** The local calendar date, as 2026-12-25. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/**
 * @param {number} milliseconds
 * @returns {Promise<void>}
 */
export function pause(milliseconds) {
  return milliseconds ? new Promise((resolve) => setTimeout(resolve, milliseconds)) : Promise.resolve();
}

/**
 * No event tells of midnight, a new time zone or a clock that was set, so the clock is read every second.
 * @param {() => unknown} read
 * @param {() => void} listener told when `read` gives something new
 * @returns {() => void} stops the listening
 */
export function watchClock(read, listener) {
  let last = read();
  const timer = setInterval(() => {
    if (last === read()) return;
    last = read();
    listener();
  }, 1000);
  return () => clearInterval(timer);
}

export const onNewDay = (/** @type {() => void} */ listener) => watchClock(today, listener);
