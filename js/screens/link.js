// `#/l/CODE`: reads the code, then hands over to the screen for its kind.

import { html, nothing } from "lit-html";
import { t } from "../app/i18n.js";
import { isStillOn, screen, setAddress, show } from "../app/screen.js";
import { button, homeLink, linkButton, problem, textField } from "../components/controls.js";
import { greetingBubble } from "../components/share.js";
import { Task } from "../components/task.js";
import { playerName, rulesName } from "../components/words.js";
import { startFromForm } from "../game/screen.js";
import { ask } from "../runtime/engine.js";
import { replies } from "../storage/collections.js";
import * as database from "../storage/database.js";
import { allSummaries, gameInProgress } from "../storage/games.js";
import { changeSettings, myName } from "../storage/settings.js";
import { analyser } from "./analyser.js";
import { replyScreen } from "./compare.js";
import { houseEditor } from "./house.js";
import { replayScreen } from "./review.js";

/** @import { Route, Screen } from "../app/screen.js" */
/** @import { ChallengeLink, Link, ReplyLink } from "../runtime/protocol" */

/**
 * @param {Route} route
 * @returns {Screen}
 */
export function linkScreen({ argument }) {
  const opening = new Task(async () => {
    const link = await ask({ op: "read_link", text: argument });
    const next = await screenFor(link);
    if (!isStillOn(self)) return;
    setAddress(`l/${link.code}`);
    show(next);
  });
  /** @type {Screen} */
  const self = {
    title: () => t("app.name"),
    draw: () => html`<section class="card">${opening.draw(() => nothing)}
      ${opening.error ? html`<div class="buttons">${homeLink()}</div>` : nothing}</section>`,
  };
  return self;
}

/** @param {Link} link */
async function screenFor(link) {
  switch (link.kind) {
    case "house":
      return houseEditor(link.rules);
    case "analysis":
      return analyser(link.form);
    case "replay":
      return replayScreen(link.game);
    case "reply":
      return (await knownDice(link)).spoils ? spoilerWarning(link) : keptReply(link);
    case "challenge":
      return invitation(link);
  }
}

/** @param {{board: string}} link */
async function knownDice({ board }) {
  const games = (await allSummaries()).filter((game) => game.board === board);
  return ask({ op: "known_dice", games, replies: await replies(board) });
}

/** @param {ReplyLink} link */
async function keptReply(link) {
  const { code, board } = link;
  if (!(await database.get("replies", code))) await database.put("replies", code, { code, board, opened: Date.now() });
  return replyScreen(link);
}

/**
 * In a group chat, one friend's reply reaches the others before they have played.
 * @param {ReplyLink} link
 * @returns {Screen}
 */
function spoilerWarning(link) {
  const showAnyway = async () => {
    const from = screen;
    const next = await keptReply(link);
    if (isStillOn(from)) show(next);
  };
  return {
    title: () => t("game.challenge"),
    draw: () => html`<section class="card">
      <p>${t("challenge.spoiler")}</p>
      <div class="buttons even">
        ${linkButton(t("challenge.playFirst"), `l/${link.challenge}`, { kind: "primary", testId: "play-first" })}
        ${button(t("challenge.showAnyway"), showAnyway, { testId: "show-anyway" })}
      </div>
    </section>`,
  };
}

/**
 * @param {ChallengeLink} link
 * @returns {Screen}
 */
function invitation(link) {
  let name = myName();
  const inProgress = new Task(gameInProgress);
  const earlier = new Task(async () => (await knownDice(link)).earlier);
  const starting = new Task();
  const accept = async () => {
    await startFromForm({ rules: link.rules, players: [{ name, computer: null }], challenge: link.code });
    changeSettings({ myName: name });
  };
  const challenger = () => playerName({ name: link.name, computer: null, seat: 0, role: "challenger" });
  /** @type {(key: string, label: string, id: string) => unknown} */
  const otherGame = (key, label, id) =>
    html`<p class="aside">${t(key)} ${linkButton(t(label), `game/${id}`, { kind: "small", testId: "keep-game" })}</p>`;
  return {
    title: () => t("game.challenge"),
    draw: () => html`<form class="card" data-testid="invitation" @submit=${starting.onSubmit(accept)}>
      <h2>${t("challenge.from", { name: challenger() })} ${greetingBubble(link.greeting)}</h2>
      <p>${t("challenge.about", { rules: rulesName(link.rules) })}</p>
      ${earlier.value ? otherGame("challenge.played", "challenge.open", earlier.value) : nothing}
      ${inProgress.value && inProgress.value.id !== earlier.value ? otherGame("challenge.inProgress", "link.continue", inProgress.value.id) : nothing}
      ${textField({ label: t("yourName"), value: name, testId: "your-name" }, (text) => (name = text))}
      ${problem(starting.error)}
      <div class="buttons"><button class="button primary" data-testid="accept">${t("challenge.accept")}</button></div>
      <p class="note">${t("challenge.honour")}</p>
    </form>`,
  };
}
