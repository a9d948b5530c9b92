// What came of an import, with each game named by its date and players.

import { html, nothing } from "lit-html";
import { button } from "../../ui/controls.js";
import { redraw } from "../../ui/draw.js";
import { formatDate, listed, sentences, t } from "../../ui/i18n.js";
import { playerName } from "../../ui/players.js";
import { explain } from "../../ui/refusals.js";
import { openRename } from "../../widgets/rename-dialog.js";

/** @param {import("./importing.js").Outcome} report */
export function importReport({ taken, tookSettings, alreadyHere, renames, stillNamed, games, leftOut, unlisted }) {
  const renameRest = async (/** @type {Rename} */ { key, from, to }) => {
    if (await openRename({ key, name: from, computer: null, seat: 0 }, to)) stillNamed.delete(key);
    redraw();
  };
  const renamed = (/** @type {Rename} */ rename) => html`<li>${t("import.renamed", rename)}
    ${stillNamed.has(rename.key) ? button(t("import.renameRest", rename), () => renameRest(rename), { kind: "plain", testId: "rename-rest" }) : nothing}</li>`;
  const omitted = (/** @type {LeftOut} */ { list, number, reason }) =>
    html`<li class="left-out">${t("import.leftOut", { what: t(`item.${list}`), number, why: explain(reason) })}</li>`;
  return html`<ul class="report" data-testid="import-report">
    ${taken.map(({ what, count }) => html`<li>${t(`import.${what}`, { count })}</li>`)}
    ${tookSettings || !taken.length ? html`<li>${t(tookSettings ? "import.settings" : "import.nothing")}</li>` : nothing}
    ${alreadyHere ? html`<li>${t("import.alreadyHere", { count: alreadyHere })}</li>` : nothing}
    ${renames.map(renamed)} ${games.map(gameLine)} ${leftOut.map(omitted)}
    ${unlisted ? html`<li>${t("import.more", { count: unlisted })}</li>` : nothing}
  </ul>`;
}

/** @param {ReportedGame} game */
function gameLine({ updated, players, number, message, reason, isTaken }) {
  const facts = [updated !== null && formatDate(updated, true), listed(players.map(playerName))];
  const label = facts.filter(Boolean).join(" · ") || t("import.unreadableGame", { number });
  const text = sentences(t(`import.${message}`), reason && explain(reason));
  return html`<li class=${isTaken ? "" : "left-out"}>${t("labelled", { label, text })}</li>`;
}
