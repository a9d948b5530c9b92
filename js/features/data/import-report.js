// What came of an import, with each game named by its date and players.

import { html, nothing } from "lit-html";
import { button } from "../../ui/controls.js";
import { formatDate, listed, sentences, t } from "../../ui/i18n.js";
import { explain } from "../../ui/refusals.js";
import { playerName, withTwins } from "../../ui/words.js";

const LISTED = 50;

/**
 * @param {import("./importing.js").ImportReport} report
 * @param {(rename: Rename) => void} onRename
 */
export function importReport({ games, taken, leftOut, renames }, onRename) {
  const count = (/** @type {MergedGame["result"]} */ result) => games.filter((game) => game.result === result).length;
  const took = Object.entries({ games: count("new"), updated: count("updated"), ...taken }).filter(([, some]) => some);
  const line = (/** @type {string} */ text, kind = "") => html`<li class=${kind}>${text}</li>`;
  const renamed = (/** @type {typeof renames[0]} */ rename) => html`<li>${t("import.renamed", rename)}
    ${rename.elsewhere ? button(t("import.renameRest", rename), () => onRename(rename), { kind: "plain", testId: "rename-rest" }) : nothing}</li>`;
  const details = [
    ...games.flatMap((game, index) => {
      const text = aboutGame(game, index + 1);
      return text ? line(text, game.result === "updated" ? "" : "left-out") : [];
    }),
    ...leftOut.map(({ list, number, reason }) =>
      line(t("import.leftOut", { what: t(`item.${list}`), number, why: explain(reason) }), "left-out"),
    ),
  ];
  return html`<ul class="report" data-testid="import-report">
    ${took.map(([list, some]) => line(t(`import.${list}`, { count: some })))}
    ${took.length ? nothing : line(t("import.nothing"))}
    ${count("here") ? line(t("import.alreadyHere", { count: count("here") })) : nothing}
    ${renames.map(renamed)} ${details.slice(0, LISTED)}
    ${details.length > LISTED ? line(t("import.more", { count: details.length - LISTED })) : nothing}
  </ul>`;
}

/**
 * Only what may surprise gets a line: a game that was refused, or whose copies differ in their moves.
 * @param {MergedGame} outcome
 * @param {number} number its place in the file, for a game too damaged to have a date or players
 */
function aboutGame({ result, about, aside, reason, hasNewMoves }, number) {
  const hasLoser = Object.keys(aside ?? {}).length > 0;
  if (!about || !(reason || hasLoser || hasNewMoves)) return "";
  const facts = [
    about.updated !== null && formatDate(about.updated, true),
    listed(withTwins(about.players).map(playerName)),
  ];
  const game = facts.filter(Boolean).join(" · ") || t("import.unreadableGame", { number });
  const text = reason
    ? sentences(t("import.refused"), explain(reason))
    : t(hasLoser ? `import.${result}Wins` : "import.continued");
  return t("labelled", { label: game, text });
}
