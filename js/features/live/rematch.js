// From a live game in the history, a rematch is played at its table, or at a new one if this device hasn't got that.

import { specToQuery } from "../../platform/rule-sets.js";
import { tableOf } from "../../platform/storage/live-tables.js";
import { button } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { go, stillHere } from "../../ui/screen.js";

/** @type {AddonForGame} */
export function rematchAtTable() {
  const open = async (/** @type {GameView} */ { id, rules }) => {
    const [isHere, row] = [stillHere(), await tableOf(id)];
    if (isHere()) go(row ? `live/${row.code}?rematch` : `live/new?${specToQuery({ ...rules.spec, name: "" })}`);
  };
  return {
    rematch: (view) =>
      view.isLive ? (kind) => button(t("result.rematch"), () => open(view), { kind, testId: "rematch" }) : undefined,
  };
}
