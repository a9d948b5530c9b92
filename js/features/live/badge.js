import { isDue, myTables } from "../../platform/storage/live-tables.js";

/**
 * Puts the number of tables that wait for the player on the installed app's icon, where the system allows.
 * @param {LiveRow[] | Promise<LiveRow[]>} listed
 */
export function showBadge(listed = myTables()) {
  Promise.resolve(listed)
    .then((rows) => navigator.setAppBadge?.(rows.filter(isDue).length))
    .catch(() => {});
}
