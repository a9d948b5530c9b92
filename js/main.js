// Connects the layers that can't draw to those that can, and starts the page.

import { redraw } from "./app/draw.js";
import { t } from "./app/i18n.js";
import { notify, withdraw } from "./app/notices.js";
import { startShell } from "./components/shell.js";
import { finishOwedReviews } from "./game/reviews.js";
import { applyUpdate, startOffline } from "./runtime/offline.js";
import { startTables } from "./runtime/tables.js";
import { startRouter } from "./screens/routes.js";
import { saveBacklog } from "./storage/database.js";
import { listenToStorage } from "./storage/news.js";
import { setDamagedSettingsAside } from "./storage/set-aside.js";
import { tableShelf } from "./storage/table-shelf.js";

listenToStorage({
  settingsChanged: redraw,
  trouble: (cause) => (cause ? notify("storage", () => t(`storage.${cause}`)) : withdraw("storage")),
  setAside(why) {
    withdraw(why);
    notify(why, () => t(`storage.${why}`));
  },
});
// Leaving may be the last chance to save, and coming back is when Safari's storage works again.
document.addEventListener("visibilitychange", saveBacklog);
setDamagedSettingsAside();
startTables(tableShelf, redraw);
startShell();
startRouter();
finishOwedReviews();
startOffline({
  onChange: redraw,
  onUpdate: () =>
    notify("update", () => t("update.ready"), { label: () => t("update.apply"), run: applyUpdate, testId: "update" }),
});
