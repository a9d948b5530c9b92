// What the results that this device has seen add up to: a week's table, each head-to-head, and challenges' leaderboards.

import { html, nothing } from "lit-html";
import { onNewDay, today } from "../../platform/clock.js";
import { isInstalled } from "../../platform/device.js";
import { ask } from "../../platform/python/engine.js";
import { onGamesChanged } from "../../platform/storage/events.js";
import { loadLeaderboard } from "../../platform/storage/replies.js";
import { seenResults } from "../../platform/storage/results.js";
import { iconButton } from "../../ui/controls.js";
import { formatDate, t } from "../../ui/i18n.js";
import { rulesName } from "../../ui/rules-names.js";
import { setAddress } from "../../ui/screen.js";
import { headToHead } from "../../ui/standings.js";
import { Task } from "../../ui/task.js";
import { loadKeptRules } from "../../widgets/kept-rules.js";
import { ResultRemover } from "../../widgets/result-remover.js";
import { whoPlays } from "../../widgets/who-plays.js";
import { leaderboard, storedBoards } from "./leaderboard.js";
import { pasteBox } from "./paste.js";
import { noWeek, weekTable } from "./week.js";

/** @type {ScreenForRoute} */
export function friendsScreen({ query }) {
  const wanted = { week: query.get("week") ?? "", rules: query.get("rules") ?? "" };
  const [paste, remover] = [pasteBox(), new ResultRemover()];
  const loaded = new Task(async () => {
    const boards = await loadBoards();
    const meetings = boards.flatMap(({ standing }) => standing?.meetings ?? []);
    return { boards, ...(await ask({ op: "friends", ...(await seenResults()), ...wanted, meetings, today: today() })) };
  }).rerunOn(onGamesChanged, onNewDay);
  const change = (/** @type {Partial<typeof wanted>} */ changes) => {
    setAddress(`friends?${new URLSearchParams(Object.assign(wanted, changes))}`);
    loaded.run();
  };
  /** @param {Awaited<ReturnType<typeof loadBoards>>[0]} board */
  const challenge = ({ codes, opened, standing }) => html`<section class="card">
    <div class="card-head">
      <h2>${t("game.challenge")} <small>${standing ? html`<bdi>${rulesName(standing.rules)}</bdi> · ` : nothing}${formatDate(opened)}</small></h2>
      ${iconButton("trash", t("friends.delete"), () => remover.remove(() => t("friends.delete"), codes))}
    </div>
    ${standing ? leaderboard(standing, remover.removeRow) : html`<p>${t("refused.link_altered")}</p>`}
  </section>`;
  return {
    title: () => t("friends"),
    tool: whoPlays,
    // In a Home Screen app, pasting is how every link arrives, so it comes before the long tables.
    draw: () => html`${isInstalled() ? paste() : nothing} ${loaded.drawCards(
      ({ week, rivals }) => html`${week ? weekTable(week, change) : noWeek()}
        ${rivals.length ? html`<section class="card rivals">${headToHead(rivals)}</section>` : nothing}`,
    )}
      ${isInstalled() ? nothing : paste()} ${remover.draw()}
      ${loaded.value?.boards.filter(({ codes }) => codes.length).map(challenge)}
      <p class="honour">${t("challenge.honour")}</p>`,
  };
}

async function loadBoards() {
  const boards = await storedBoards();
  const standings = await Promise.all(boards.map(loadLeaderboard));
  await loadKeptRules({ others: standings.toReversed().flatMap((each) => each?.rules ?? []) });
  return standings.map((standing, index) => ({ ...boards[index], standing }));
}
