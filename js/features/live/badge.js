import { isDue, myTables } from "../../platform/storage/live-tables.js";

/** Puts the number of tables that wait for the player on the installed app's icon, where the system allows. */
export function showBadge() {
  myTables()
    .then((rows) => navigator.setAppBadge?.(rows.filter(isDue).length))
    .catch(() => {});
}
