// Connects the layers that can't draw to those that can, and starts the page.

import { IN_GAMES, ROUTES } from "./features.js";
import { plugIntoGames } from "./game/screen.js";
import { loadSolidDice } from "./game/throwing.js";
import { applyUpdate, startOffline } from "./platform/offline/service-worker.js";
import { makeSnapshot } from "./platform/offline/snapshot.js";
import { finishPendingReviews } from "./platform/reviews/background.js";
import { watchSolutions } from "./platform/solutions/solutions.js";
import { withDatabase } from "./platform/storage/connection.js";
import { saveBacklog } from "./platform/storage/database.js";
import { storageListener } from "./platform/storage/events.js";
import { setDamagedSettingsAside } from "./platform/storage/set-aside.js";
import { tendStorage } from "./platform/storage/upgrading.js";
import { button } from "./ui/controls.js";
import { redraw } from "./ui/draw.js";
import { t } from "./ui/i18n.js";
import { notify, withdraw } from "./ui/notices.js";
import { startRouter } from "./ui/router.js";
import { followLanguage, startLanguage } from "./widgets/language.js";
import { startShell } from "./widgets/shell.js";

storageListener.trouble = (cause) => (cause ? notify("storage", () => t(`storage.${cause}`)) : withdraw("storage"));
storageListener.setAside = (why) => {
  withdraw(why);
  notify(why, () => t(`storage.${why}`));
};
storageListener.oldTab = (blocks) => (blocks ? notify("old-tab", () => t("storage.oldTab")) : withdraw("old-tab"));
// The database opens while the language arrives. Whoever needs it next reports a failure.
withDatabase(async () => {}).catch(() => {});
await startLanguage();
storageListener.settingsChanged = () => redraw(followLanguage);
// Leaving may be the last chance to save, and coming back is when Safari's storage works again.
document.addEventListener("visibilitychange", saveBacklog);
setDamagedSettingsAside();
watchSolutions(redraw);
plugIntoGames(IN_GAMES);
startShell();
startRouter(ROUTES);
finishPendingReviews();
tendStorage();
makeSnapshot();
loadSolidDice();
const updateButton = () => button(t("update.apply"), applyUpdate, { kind: "small", testId: "update" });
startOffline({ onChange: redraw, onUpdate: () => notify("update", () => t("update.ready"), updateButton) });
