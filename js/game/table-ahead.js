import { notify, withdraw } from "../app/notices.js";
import { explain } from "../components/refusals.js";
import { askWithTable } from "../runtime/tables.js";

/**
 * Has the table fetched, or solved, as soon as the coach or a computer is in the game, so that neither waits for it.
 * @param {Readonly<import("./session.js").Session>} session
 * @param {Readonly<import("./coach.js").Coach>} coach
 */
export function getTableAhead(session, coach) {
  let asked = false;
  session.watch(() => {
    const { view } = session;
    if (asked || !view || view.over || (coach.mode === "off" && !view.players.some(({ computer }) => computer))) return;
    asked = true;
    withdraw("table");
    askWithTable({ op: "par", rules: view.rules.spec }).catch((error) => {
      // A hint or a computer's turn reports this itself, but a missing warning would look like approval.
      if (coach.mode === "warn") notify("table", () => explain(error));
    });
  });
}
