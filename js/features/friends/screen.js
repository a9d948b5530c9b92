// Playing by link: how it works, a place to paste a link, and the leaderboards.

import { html, nothing } from "lit-html";
import { startGame } from "../../game/screen.js";
import { ask, Refusal } from "../../platform/python/engine.js";
import { specToQuery } from "../../platform/rule-sets.js";
import { deleteReplies, loadLeaderboard, replies } from "../../platform/storage/replies.js";
import { myName, settings } from "../../platform/storage/settings.js";
import { summaries } from "../../platform/storage/summaries.js";
import { fragmentIn, parseAddress } from "../../ui/addresses.js";
import { confirmFirst } from "../../ui/confirm.js";
import { button, iconButton, problem, textField } from "../../ui/controls.js";
import { redrawAndFocus } from "../../ui/draw.js";
import { formatDate, t } from "../../ui/i18n.js";
import { namesApart } from "../../ui/rules-names.js";
import { go, isStillOn, screen } from "../../ui/screen.js";
import { Task } from "../../ui/task.js";
import { leaderboard } from "./leaderboard.js";

/** @returns {import("../../ui/screen.js").Screen} */
export function friendsScreen() {
  let pasted = "";
  const opening = new Task();
  const removing = new Task();
  const boards = new Task(loadBoards);
  const open = async () => {
    const from = screen;
    const route = await routeIn(pasted);
    if (isStillOn(from)) go(route);
  };
  const play = () => startGame({ rules: settings.setup.rules, players: [{ name: myName(), computer: null }] });
  /** @type {(title: () => string, codes: () => Promise<string[]>) => Promise<void>} */
  const remove = async (title, codes) => {
    if (!(await confirmFirst({ title, body: () => t("friends.deleteNote"), yes: () => t("delete") }))) return;
    await removing.run(async () => deleteReplies(await codes()));
    await boards.run();
    redrawAndFocus("h1");
  };
  const removeBoard = (/** @type {string} */ board) =>
    remove(
      () => t("friends.delete"),
      async () => (await replies(board)).map(({ code }) => code),
    );
  const removeRow = (/** @type {string} */ name, /** @type {string[]} */ codes) =>
    remove(
      () => t("friends.removeRow", { name }),
      async () => codes,
    );
  const boardCards = (/** @type {NonNullable<typeof boards.value>} */ all) => {
    const sets = all.flatMap(({ standing }) => standing?.rules ?? []).reverse();
    const names = namesApart(new Map(sets.map((each) => [specToQuery(each), each])));
    return all.map(
      ({ board, opened, standing }) => html`<section class="card">
        <div class="card-head">
          <h2>${standing ? html`<bdi>${names.get(specToQuery(standing.rules))}</bdi>` : t("friends.board")} <small>${formatDate(opened)}</small></h2>
          ${iconButton("trash", t("friends.delete"), () => removeBoard(board))}
        </div>
        ${standing ? leaderboard(standing, removeRow) : html`<p>${t("refused.link_altered")}</p>`}
      </section>`,
    );
  };
  return {
    title: () => t("friends"),
    draw: () => html`<section class="card">
        <ol class="steps">${[1, 2, 3].map((step) => html`<li>${t(`friends.step${step}`)}</li>`)}</ol>
        <div class="buttons">${button(t("friends.play"), play, { kind: "primary", testId: "play" })}</div>
        <p class="note">${t("challenge.honour")}</p>
      </section>
      <form class="card" @submit=${opening.onSubmit(open)}>
        <div class="inline-form">
          ${textField({ label: t("friends.paste"), value: pasted, testId: "paste-link" }, (text) => (pasted = text))}
          <button class="button" data-testid="open-link" ?disabled=${!pasted.trim()}>${t("friends.open")}</button>
        </div>
        ${problem(opening.error)}
      </form>
      ${boardCards(boards.value ?? [])}
      ${(boards.error ?? removing.error) ? html`<section class="card">${problem(boards.error ?? removing.error)}</section>` : nothing}`,
  };
}

/** @param {string} text any link of ours with words around it, or a bare code */
async function routeIn(text) {
  const fragment = fragmentIn(text);
  if (fragment && parseAddress(fragment).name !== "l") return fragment.split(/\s/)[0].replace(/^#\/?/, "");
  if (!fragment && text.includes(location.host + location.pathname)) return "";
  if (!fragment && !/^\s*\d\w/.test(text)) throw new Refusal("no_link");
  // A code may have been wrapped, so Python gets all that follows it too.
  return `l/${(await ask({ op: "read_link", text: fragment ?? text })).code}`;
}

/** Newest first. */
async function loadBoards() {
  const latest = new Map((await replies()).map(({ board, opened }) => [board, opened]));
  const boards = [...latest].sort((a, b) => b[1] - a[1]);
  const finished = await summaries("finished");
  return Promise.all(
    boards.map(async ([board, opened]) => ({
      board,
      opened,
      standing: await loadLeaderboard(board, finished).catch(() => null),
    })),
  );
}
