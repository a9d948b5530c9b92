import { html, nothing } from "lit-html";
import { onGamesChanged } from "../../platform/storage/events.js";
import { summaries } from "../../platform/storage/summaries.js";
import { changeThings } from "../../platform/storage/things.js";
import { catalog } from "../../release.js";
import { announce } from "../../ui/announcer.js";
import { button, iconButton, linkButton, problem } from "../../ui/controls.js";
import { confirmFirst } from "../../ui/dialog.js";
import { redrawAndFocus } from "../../ui/draw.js";
import { gameLine } from "../../ui/game-line.js";
import { t } from "../../ui/i18n.js";
import { Task } from "../../ui/task.js";
import { ExportReminder } from "../../widgets/export-reminder.js";
import { loadKeptRules } from "../../widgets/kept-rules.js";

const PAGE = 30;

/** @returns {AppScreen} */
export function historyScreen() {
  /** The list is drawn with the labels that rules had last, until Python has answered. */
  const labelling = new Task();
  const games = new Task(async () => {
    const lists = await Promise.all([summaries("unfinished"), summaries("finished")]);
    labelling.run(() => loadKeptRules({ games: lists.flat() }));
    return lists;
  }).rerunOn(onGamesChanged);
  const deleting = new Task();
  const reminder = new ExportReminder();
  let shown = PAGE;
  const remove = async (/** @type {Summary} */ game) => {
    const body = () =>
      html`<div class="game-row">${gameLine(game)}</div><p>${t("bin.goes", { days: catalog.daysInTheBin })}</p>`;
    if (!(await confirmFirst({ title: () => t("history.delete"), body, yes: () => t("delete") }))) return;
    await deleting.run(() => changeThings([{ kind: "games", key: game.id, text: null }], "delete"));
    await games.run();
    if (!deleting.error) announce(t("history.deleted"));
    redrawAndFocus("h1");
    if (deleting.error) scrollTo(0, 0);
  };
  const row = (/** @type {Summary} */ game) => html`<li class="game-row" data-testid="game-${game.state}">
    <a href="#/game/${game.id}">${gameLine(game)}</a>
    ${iconButton("trash", t("history.delete"), () => remove(game), { testId: "delete" })}
  </li>`;
  const rows = (/** @type {Summary[]} */ some) => some.slice(0, shown).map(row);
  const lists = (/** @type {Summary[][]} */ [unfinished, finished]) =>
    html`
    ${unfinished.length ? html`<h2>${t("history.unfinished")}</h2><ul class="rows">${rows(unfinished)}</ul>` : nothing}
    <h2 data-testid="finished-count">${t("history.finished", { count: finished.length })}</h2>
    ${finished.length ? html`<ul class="rows">${rows(finished)}</ul>` : html`<p>${t("history.empty")}</p>`}
    <div class="buttons">
      ${Math.max(finished.length, unfinished.length) > shown ? button(t("history.more"), () => (shown *= 2), { testId: "more" }) : nothing}
      ${finished.length ? linkButton(t("stats"), "stats") : linkButton(t("setup.title"), "setup", { kind: "primary" })}
    </div>`;
  return {
    title: () => t("history"),
    draw: () =>
      html`<section class="card">${problem(deleting.error ?? labelling.error)} ${reminder.draw()} ${games.draw(lists)}</section>`,
  };
}
