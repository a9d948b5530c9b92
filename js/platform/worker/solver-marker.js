/**
 * The name of an empty cache, by which the page tells every later service worker that this device has solved a table.
 * @param {string} url of the page or the service worker
 */
export const solverMarker = (url) => `fivedice:${new URL(".", url).pathname}:solves`;
