// Whatever is damaged, or has lost to another copy, is kept as it was found, never destroyed.

import * as database from "./database.js";
import { news } from "./events.js";
import { changeSettings, damagedSettings } from "./settings.js";

/** @import { Change, Guard } from "./transaction.js" */

/** @type {(from: string, value: unknown) => Change} */
export const asideChange = (from, value) => {
  const at = Date.now();
  return { store: "setAside", key: `${from}/${at}`, value: { from, at, value } };
};

/** @type {(from: string, value: unknown, alongWith?: Change[], guards?: Guard[]) => Promise<void>} */
export const setAside = async (from, value, alongWith = [], guards = []) => {
  if (await database.write([asideChange(from, value), ...alongWith], guards)) news.setAside("damaged");
};

export function setDamagedSettingsAside() {
  if (damagedSettings !== undefined) setAside("settings", damagedSettings).then(() => changeSettings({}));
}
