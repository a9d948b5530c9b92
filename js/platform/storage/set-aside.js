// Whatever is damaged, or has lost to another copy, is stored as it was found, and never destroyed.

import { Refusal } from "../python/engine.js";
import * as database from "./database.js";
import { storageListener } from "./events.js";
import { changeSettings, damagedSettings } from "./settings.js";

/** @type {(from: string, value: unknown) => RowChange} */
export const settingAside = (from, value) => {
  const at = Date.now();
  return { store: "setAside", key: `${from}/${at}`, value: { from, at, value } };
};

/** @type {(from: string, value: unknown, alongWith?: RowChange[], guards?: RowGuard[]) => Promise<void>} */
export const setAside = async (from, value, alongWith = [], guards = []) => {
  if (await database.write([settingAside(from, value), ...alongWith], guards)) storageListener.setAside("damaged");
};

export function setDamagedSettingsAside() {
  if (damagedSettings !== undefined) setAside("settings", damagedSettings).then(() => changeSettings({}));
}

/**
 * For `catch`, where a screen does without data that is refused. A fault of the page, Python or storage is thrown on.
 * @param {unknown} error
 */
export function nullIfDamaged(error) {
  if (error instanceof Refusal && !/^(engine|storage|table|solve|numpy)_/.test(error.code)) return null;
  throw error;
}
