// What another device is told of this one.

import { isInstalled } from "../../platform/device.js";
import { ownerKey, profileOf } from "../../platform/storage/directory.js";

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
