import { html, nothing } from "lit-html";
import { narrate } from "../../game/narration.js";
import { eveningsOf, markEvening } from "../../platform/storage/evenings.js";
import { onGamesChanged } from "../../platform/storage/events.js";
import { summaries } from "../../platform/storage/summaries.js";
import { changeThings } from "../../platform/storage/things.js";
import { catalog } from "../../release.js";
import { announce } from "../../ui/announcer.js";
import { button, iconButton, linkButton, problem } from "../../ui/controls.js";
import { confirmFirst } from "../../ui/dialog.js";
import { redrawAndFocus } from "../../ui/draw.js";
import { eveningStandings, gamesPlayed } from "../../ui/evening.js";
import { gameLine } from "../../ui/game-line.js";
import { formatDate, t } from "../../ui/i18n.js";
import { Task } from "../../ui/task.js";
import { ExportReminder } from "../../widgets/export-reminder.js";
import { loadKeptRules } from "../../widgets/kept-rules.js";

const PAGE = 30;

/** @returns {AppScreen} */
export function historyScreen() {
  /** The list is drawn with the labels that rules had last, until Python has answered. */
  const labelling = new Task();
  /** @type {Task<Evening[]>} Likewise, it has single games until Python has said which belong together. */
  const evenings = new Task();
  let shown = PAGE;
  const findEvenings = (/** @type {Summary[][]} */ [unfinished, finished]) => {
    const contests = finished.slice(0, shown).filter(({ players }) => players.length > 1);
    const ids = contests.map(({ id }) => id);
    if (ids.length) evenings.run(() => eveningsOf(ids, [...finished, ...unfinished]));
  };
  const games = new Task(async () => {
    const lists = await Promise.all([summaries("unfinished"), summaries("finished")]);
    labelling.run(() => loadKeptRules({ games: lists.flat() }));
    findEvenings(lists);
    return lists;
  }).rerunOn(onGamesChanged);
  const deleting = new Task();
  const reminder = new ExportReminder();
  const remove = async (/** @type {Summary} */ game) => {
    const body = () =>
      html`<div class="game-row">${gameLine(game)}</div><p>${t("bin.goes", { days: catalog.daysInTheBin })}</p>`;
    if (!(await confirmFirst({ title: () => t("history.delete"), body, yes: () => t("delete") }))) return;
    await deleting.run(async () => {
      const [evening] = game.players.length > 1 ? await eveningsOf([game.id]) : [];
      if (evening?.followedBy) await markEvening(evening.followedBy, "begins");
      // Those who have stopped have done so after the game before, too.
      if (evening?.mayResume && evening.games.at(-1) === game.id) await markEvening(evening.games.at(-2) ?? "", "ends");
      await changeThings([{ kind: "games", key: game.id, text: null }], "delete");
    });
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
  /** An evening stands where its latest game would. */
  const withEvenings = (/** @type {Summary[]} */ finished) => {
    const ofGame = new Map(evenings.value?.flatMap((evening) => evening.games.map((id) => [id, evening])));
    const grouped = finished.filter(({ id }) => ofGame.has(id));
    return finished.slice(0, shown).map((game) => {
      const evening = ofGame.get(game.id);
      const own = evening ? grouped.filter(({ id }) => ofGame.get(id) === evening) : [];
      if (!evening || own.length < 2) return row(game);
      return own[0] === game ? eveningRow(evening, own[own.length - 1].updated, own.map(row)) : nothing;
    });
  };
  const showMore = (/** @type {Summary[][]} */ all) => {
    shown *= 2;
    findEvenings(all);
  };
  const lists = (/** @type {Summary[][]} */ [unfinished, finished]) =>
    html`
    ${unfinished.length ? html`<h2>${t("history.unfinished")}</h2><ul class="rows">${rows(unfinished)}</ul>` : nothing}
    <h2 data-testid="finished-count">${t("history.finished", { count: finished.length })}</h2>
    ${finished.length ? html`<ul class="rows">${withEvenings(finished)}</ul>` : html`<p>${t("history.empty")}</p>`}
    <div class="buttons">
      ${Math.max(finished.length, unfinished.length) > shown ? button(t("history.more"), () => showMore([unfinished, finished]), { testId: "more" }) : nothing}
      ${finished.length ? linkButton(t("stats"), "stats") : linkButton(t("setup.title"), "setup", { kind: "primary" })}
      ${linkButton(t("paste"), "paste", { testId: "paste-game" })}
    </div>`;
  return {
    title: () => t("history"),
    draw: () =>
      html`<section class="card">${problem(deleting.error ?? labelling.error ?? evenings.error)} ${reminder.draw()} ${games.draw(lists)}</section>`,
  };
}

/** @type {(evening: Evening, began: Time, games: unknown[]) => unknown} */
function eveningRow(evening, began, games) {
  return html`<li class="evening-row" data-testid="history-evening">
    <div class="evening">
      <h3>${narrate(evening.says.slice(0, 1), { players: evening.standings })}
        <small>${gamesPlayed(evening)} · ${formatDate(began)}</small></h3>
      ${eveningStandings(evening)}
    </div>
    <ul class="rows">${games}</ul>
  </li>`;
}
