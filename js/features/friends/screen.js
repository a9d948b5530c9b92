// Playing by link: how it works, a place to paste a link, and the leaderboards.

import { html, nothing } from "lit-html";
import { startGame } from "../../game/screen.js";
import { ask } from "../../platform/python/engine.js";
import { me } from "../../platform/storage/directory.js";
import { loadLeaderboard } from "../../platform/storage/replies.js";
import { settings } from "../../platform/storage/settings.js";
import { changeThings } from "../../platform/storage/things.js";
import { fragmentIn, parseAddress } from "../../ui/addresses.js";
import { button, iconButton, problem, textField } from "../../ui/controls.js";
import { confirmFirst } from "../../ui/dialog.js";
import { redrawAndFocus } from "../../ui/draw.js";
import { formatDate, t } from "../../ui/i18n.js";
import { rulesName } from "../../ui/rules-names.js";
import { go, stillHere } from "../../ui/screen.js";
import { Task } from "../../ui/task.js";
import { loadKeptRules } from "../../widgets/kept-rules.js";
import { leaderboard, storedBoards } from "./leaderboard.js";

/** @returns {AppScreen} */
export function friendsScreen() {
  let pasted = "";
  const opening = new Task();
  const removing = new Task();
  const boards = new Task(loadBoards);
  const open = async () => {
    const isHere = stillHere();
    const fragment = fragmentIn(pasted);
    const [site, routeName] = [location.host + location.pathname, parseAddress(fragment ?? "").name];
    const route = await ask({ op: "pasted_route", text: pasted, site, fragment, routeName });
    if (isHere()) go(route);
  };
  const play = () => startGame({ rules: settings.setup.rules, players: [me()] });
  /** @type {(title: () => string, codes: string[]) => Promise<void>} */
  const remove = async (title, codes) => {
    if (!(await confirmFirst({ title, body: () => t("friends.deleteNote"), yes: () => t("delete") }))) return;
    await removing.run(() =>
      changeThings(
        codes.map((key) => ({ kind: "replies", key, text: null })),
        "delete",
      ),
    );
    await boards.run();
    redrawAndFocus("h1");
  };
  /** @type {(name: string, codes: string[]) => unknown} */
  const removeRow = (name, codes) => remove(() => t("friends.removeRow", { name }), codes);
  /** @param {Awaited<ReturnType<typeof loadBoards>>[0]} board */
  const card = ({ codes, opened, standing }) => html`<section class="card">
    <div class="card-head">
      <h2>${standing ? html`<bdi>${rulesName(standing.rules)}</bdi>` : t("friends.board")} <small>${formatDate(opened)}</small></h2>
      ${iconButton("trash", t("friends.delete"), () => remove(() => t("friends.delete"), codes))}
    </div>
    ${standing ? leaderboard(standing, removeRow) : html`<p>${t("refused.link_altered")}</p>`}
  </section>`;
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
      ${boards.value?.map(card)}
      ${(boards.error ?? removing.error) ? html`<section class="card">${problem(boards.error ?? removing.error)}</section>` : nothing}`,
  };
}

async function loadBoards() {
  const boards = await storedBoards();
  const standings = await Promise.all(boards.map(loadLeaderboard));
  await loadKeptRules({ others: standings.toReversed().flatMap((each) => each?.rules ?? []) });
  return standings.map((standing, index) => ({ ...boards[index], standing }));
}
