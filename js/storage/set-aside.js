// Whatever is damaged is kept as it was found, never destroyed.

import * as database from "./database.js";
import { news } from "./news.js";
import { changeSettings, damagedSettings } from "./settings.js";

/** @type {(from: string, value: unknown, alongWith?: database.Change[]) => Promise<void>} */
export const setAside = async (from, value, alongWith = []) => {
  const at = Date.now();
  await database.write([{ store: "setAside", key: `${from}/${at}`, value: { from, at, value } }, ...alongWith]);
  news.setAside();
};

export function setDamagedSettingsAside() {
  if (damagedSettings !== undefined) setAside("settings", damagedSettings).then(() => changeSettings({}));
}
