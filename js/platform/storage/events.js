// How storage, which draws nothing, tells the page and the other tabs what they should know.

import { STORAGE_NAME } from "./local.js";

export const storageListener = {
  settingsChanged() {},
  /** @param {"blocked" | "full" | null} _cause null once storage works again */
  trouble(_cause) {},
  /** @param {"damaged" | "unsaved"} _why */
  setAside(_why) {},
  /** @param {boolean} _blocks whether a tab on an older release keeps the database from being upgraded */
  oldTab(_blocks) {},
};

const tabs = new BroadcastChannel(STORAGE_NAME);

/** @param {string | null} id of the game that has changed; null if any may have */
export function announceChange(id = null, { toOtherTabs = true } = {}) {
  if (toOtherTabs) tabs.postMessage(id);
  // A channel doesn't hear itself, and this tab may be showing that game.
  tabs.dispatchEvent(new MessageEvent("message", { data: id }));
}

/**
 * @param {(id: string | null) => void} listener also told when the tab returns, since a frozen one hears nothing
 * @returns {() => void} stops the listening
 */
export function onGamesChanged(listener) {
  const stop = new AbortController();
  tabs.addEventListener("message", ({ data }) => listener(data), { signal: stop.signal });
  document.addEventListener("visibilitychange", () => document.hidden || listener(null), { signal: stop.signal });
  return () => stop.abort();
}
