// What came of an import or a sync, and what it leaves the player to decide.

import { html, nothing } from "lit-html";
import { ownerKey, profileOf } from "../platform/storage/directory.js";
import { openGame } from "../platform/storage/games.js";
import { claimUnnamed, mergePeople, setOwner, unnamedGames } from "../platform/storage/people.js";
import { changeThings } from "../platform/storage/things.js";
import { button, problem } from "../ui/controls.js";
import { redraw, rescueFocus } from "../ui/draw.js";
import { gameLine } from "../ui/game-line.js";
import { formatDate, hasMessage, listed, t } from "../ui/i18n.js";
import { explain } from "../ui/refusals.js";
import { Task } from "../ui/task.js";
import { Disputes } from "./disputes.js";
import { followEdits } from "./kept-rules.js";

/**
 * @param {ImportReport} report
 * @returns {() => unknown} draws it
 */
export function importReport(report) {
  const { taken, tookSettings, alreadyHere, offered, disputed, leftOut, unlisted, otherOwner } = report;
  const claim = new Task(async () => {
    const count = report.mayBeOurs && (await unnamedGames()).length;
    return count && offer("those-are-mine", "import.unnamed", { count }, () => claimUnnamed(ownerKey()));
  });
  const labelling = new Task(followEdits);
  const disputes = disputed.map(disputedGame);
  const line = (/** @type {unknown} */ text) => (text ? html`<li>${text}</li>` : nothing);
  const restore = async () => {
    await changeThings(offered, "restore");
    await labelling.run();
  };
  const offers = [
    offered.length && offer("restore", "import.deleted", { count: offered.length }, restore),
    otherOwner && offer("that-is-me", "import.owner", otherOwner, () => becomeOwner(otherOwner.id)),
  ];
  const omitted = (/** @type {Outcome} */ { kind, number, glance, reason }) => {
    const what = t(hasMessage(`item.${kind}`) ? `item.${kind}` : "item.other");
    const which = glance && [formatDate(glance.started), listed(glance.names)].filter(Boolean).join(" · ");
    const params = { what, number: number ?? "", which, why: explain(reason) };
    return html`<li class="left-out">${t(which ? "import.leftOut.known" : "import.leftOut", params)}</li>`;
  };
  return () => html`<ul class="report" data-testid="import-report">
    ${taken.map(({ what, count }) => line(t(`import.${what}`, { count })))}
    ${line(tookSettings ? t("import.settings") : !taken.length && !offered.length && t("import.nothing"))}
    ${line(alreadyHere && t("import.alreadyHere", { count: alreadyHere }))}
    ${[...offers, claim.value].map((draw) => (draw ? draw() : nothing))} ${disputes.map((draw) => draw())} ${leftOut.map(omitted)}
    ${line(unlisted && t("import.more", { count: unlisted }))}
  </ul>`;
}

/** @type {(testId: string, key: string, params: object, work: () => Promise<void>) => () => unknown} */
function offer(testId, key, params, work) {
  /** @type {Task<boolean>} */
  const doing = new Task();
  const accept = () => doing.pending || doing.run(() => work().then(() => true)).then(() => redraw(rescueFocus));
  return () =>
    doing.value
      ? html`<li>${t(`${key}.done`, params)}</li>`
      : html`<li><div class="with-button"><p>${t(key, params)}</p>${button(t(`${key}.yes`, params), accept, { kind: "small", testId })}</div>${problem(doing.error)}</li>`;
}

/** @param {string} into */
async function becomeOwner(into) {
  if (profileOf(ownerKey()) && ownerKey() !== profileOf(into)?.id) await mergePeople(ownerKey(), into);
  await setOwner(into);
}

/** @param {DisputedGame} disputed */
function disputedGame({ game, disputes }) {
  const asking = new Disputes(async () => {
    const opened = await openGame(game?.id ?? "");
    [game, disputes] = [opened.summary, opened.view.disputes];
  });
  return () =>
    game &&
    html`<li><div class="game-row">${gameLine(game)}</div>${disputes.length ? asking.draw(game, disputes) : t("dispute.settled")}</li>`;
}
