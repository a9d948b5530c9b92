/**
 * The name of an empty cache, by which the page tells every later service worker that this device uses a part of the site.
 * @param {string} url of the page or the service worker
 * @param {"solves" | `language:${string}`} part
 */
export const marker = (url, part) => `fivedice:${new URL(".", url).pathname}:${part}`;
