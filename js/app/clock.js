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
 * No event tells of midnight, a new time zone or a clock that was set, so the date is looked at every second.
 * @param {() => void} listener
 * @returns {() => void} stops the listening
 */
export function onNewDay(listener) {
  let day = today();
  const timer = setInterval(() => {
    if (day === today()) return;
    day = today();
    listener();
  }, 1000);
  return () => clearInterval(timer);
}
