// Small values that are needed at once. Where web storage is blocked they simply aren't remembered.

/** @typedef {"localStorage" | "sessionStorage"} Area */

/** @param {string} key */
export function storageKey(key) {
  return `${STORAGE_NAME}:${key}`;
}

/**
 * @param {Area} area
 * @param {string} key
 * @param {(text: string) => void} [onDamaged]
 * @returns {Record<string, any>}
 */
export function readLocal(area, key, onDamaged) {
  let text = null;
  try {
    text = window[area].getItem(storageKey(key));
    const value = JSON.parse(text ?? "{}");
    if (value && typeof value === "object" && !Array.isArray(value)) return value;
  } catch {
    // Blocked, or damaged: told apart below.
  }
  if (text !== null) onDamaged?.(text);
  return {};
}

/**
 * @param {Area} area
 * @param {string} key
 * @param {object} value
 * @returns {boolean} whether it is stored
 */
export function writeLocal(area, key, value) {
  try {
    window[area].setItem(storageKey(key), JSON.stringify(value));
    return true;
  } catch {
    // The warning comes from the database, where the games are.
    return false;
  }
}

/** Everything stored is named after the site's path, since one github.io origin holds many sites. */
export const STORAGE_NAME = `fivedice:${new URL(".", document.baseURI).pathname}`;
