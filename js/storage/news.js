// How storage, which draws nothing, tells the page what the player should know.

export const news = {
  settingsChanged() {},
  /** @param {"blocked" | "full" | null} _cause null once writes succeed again */
  trouble(_cause) {},
  setAside() {},
};

/** @param {typeof news} listeners */
export function listenToStorage(listeners) {
  Object.assign(news, listeners);
}
