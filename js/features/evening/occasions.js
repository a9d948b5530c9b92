// What a ceremony is for: one game, or a whole evening.

import { narrate } from "../../game/narration.js";
import { gamesPlayed } from "../../ui/evening.js";
import { t } from "../../ui/i18n.js";
import { rulesName } from "../../ui/rules-names.js";

/** @typedef {import("./ceremony.js").Occasion} Occasion */

/** @type {(turn: Turn) => Occasion} */
export function gameOccasion({ view, columns, session }) {
  const ranked = columns.map((player, column) => ({ ...player, place: view.rival?.places[column] ?? player.place }));
  const title = ranked.length > 1 ? narrate((view.rival ?? view).outcome, view) : t("result.final");
  return { records: [session.record], title, about: rulesName(view.rules.spec), ranked };
}

/** @type {(evening: Evening, records: string[]) => Occasion} */
export function eveningOccasion(evening, records) {
  const ranked = evening.standings.map((player) => ({
    ...player,
    total: player.points,
    note: t("evening.wins", { count: player.wins }),
  }));
  return { records, keys: evening.keys, title: said(evening, 0), about: gamesPlayed(evening), ranked };
}

/** @type {(evening: Evening, line: number) => string} */
export const said = ({ says, standings }, line) => narrate(says.slice(line, line + 1), { players: standings });
