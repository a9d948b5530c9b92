// Playing by link: how it works, a place to paste a link, and the leaderboards.

import { html, nothing } from "lit-html";
import { formatDate, t } from "../app/i18n.js";
import { go, isStillOn, screen } from "../app/screen.js";
import { button, iconButton, problem, textField } from "../components/controls.js";
import { confirmFirst } from "../components/dialog.js";
import { leaderboard, loadLeaderboard } from "../components/leaderboard.js";
import { Task } from "../components/task.js";
import { rulesName } from "../components/words.js";
import { startGame } from "../game/screen.js";
import { ask } from "../runtime/engine.js";
import { replies } from "../storage/collections.js";
import * as database from "../storage/database.js";
import { myName, settings } from "../storage/settings.js";

/** @returns {import("../app/screen.js").Screen} */
export function friendsScreen() {
  let pasted = "";
  const opening = new Task();
  const boards = new Task(loadBoards);
  const open = async () => {
    const from = screen;
    const { code } = await ask({ op: "read_link", text: pasted });
    if (isStillOn(from)) go(`l/${code}`);
  };
  const play = () => startGame({ rules: settings.setup.rules, players: [{ name: myName(), computer: null }] });
  const remove = async (/** @type {string} */ board) => {
    const question = { title: () => t("friends.delete"), body: () => t("friends.deleteNote"), yes: () => t("delete") };
    if (!(await confirmFirst(question))) return;
    const doomed = await replies(board);
    await database.write(doomed.map(({ code }) => ({ store: "replies", key: code })));
    boards.run();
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
      ${(boards.value ?? []).map(
        ({ board, opened, standing }) => html`<section class="card">
          <div class="card-head">
            <h2>${standing ? html`<bdi>${rulesName(standing.rules)}</bdi>` : t("friends.board")} <small>${formatDate(opened)}</small></h2>
            ${iconButton("trash", t("friends.delete"), () => remove(board))}
          </div>
          ${standing ? leaderboard(standing) : html`<p>${t("refused.link_altered")}</p>`}
        </section>`,
      )}
      ${boards.error ? html`<section class="card">${problem(boards.error)}</section>` : nothing}`,
  };
}

/** Newest first. */
async function loadBoards() {
  const latest = new Map((await replies()).map(({ board, opened }) => [board, opened]));
  const boards = [...latest].sort((a, b) => b[1] - a[1]);
  return Promise.all(
    boards.map(async ([board, opened]) => ({
      board,
      opened,
      standing: await loadLeaderboard(board).catch(() => null),
    })),
  );
}
