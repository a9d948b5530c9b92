// What only the page can tell about the device: a worker's `navigator` has no `maxTouchPoints`.

/** An iPhone or iPad, in any browser. Asking for desktop sites, as iPads do, they pass for a Mac with a touch screen. */
export function isIos() {
  const { userAgent, maxTouchPoints } = navigator;
  return /iPhone|iPad|iPod/.test(userAgent) || (userAgent.includes("Macintosh") && maxTouchPoints > 1);
}

/** Whether this is the Home Screen app. */
export function isInstalled() {
  return Reflect.get(navigator, "standalone") === true || matchMedia("(display-mode: standalone)").matches;
}
