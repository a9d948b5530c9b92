// What another device is told of this one.

import { ownerKey, profileOf } from "../../platform/storage/directory.js";

/** Whether this is the Home Screen app. */
export function isInstalled() {
  return Reflect.get(navigator, "standalone") === true || matchMedia("(display-mode: standalone)").matches;
}

/** @returns {SyncBrowser} */
export function thisBrowser() {
  const { userAgent, maxTouchPoints } = navigator;
  return {
    owner: profileOf(ownerKey())?.name ?? "",
    userAgent,
    hasTouch: maxTouchPoints > 1,
    isInstalled: isInstalled(),
  };
}
