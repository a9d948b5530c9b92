// Two games on the same dice, side by side, and everyone else who has played them.

import { html, nothing } from "lit-html";
import { ask } from "../../platform/python/engine.js";
import { openGame } from "../../platform/storage/games.js";
import { loadLeaderboard, saveReply } from "../../platform/storage/replies.js";
import { parseAddress } from "../../ui/addresses.js";
import { button, scrolling } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { rulesName } from "../../ui/rules-names.js";
import { scorecard } from "../../ui/scorecard.js";
import { greetingBubble } from "../../ui/share.js";
import { standings } from "../../ui/standings.js";
import { Task } from "../../ui/task.js";
import { senderOf, shareChallenge } from "./challenge-dialog.js";
import { leaderboard, storedBoards } from "./leaderboard.js";

/**
 * @typedef {object} Play The review of both games.
 * @property {() => unknown} summary
 * @property {() => unknown} details
 * @property {() => void} drawn
 * @property {(event: KeyboardEvent) => void} keydown
 */

/** @typedef {(code: string, rules: Rules, roles: string[], place: URLSearchParams) => Promise<Play>} ComparePlay */

const ROLES = ["challenger", "friend"];

/**
 * The friend's side: their own finished game against the challenge that it answers, or one that came later.
 * @param {Route} route
 * @param {ComparePlay} comparePlay
 * @returns {AppScreen}
 */
export function compareScreen({ argument, query }, comparePlay) {
  const answers = query.get("to") ?? undefined;
  /** @type {Saved | undefined} */
  let game;
  const replyCode = async () => {
    game = await openGame(argument);
    const code = await ask({ op: "challenge_link", record: game.record, ...(await senderOf(game.view)), answers });
    // A challenge that came after the game is stored nowhere else, and its sender belongs on the leaderboard.
    if (answers) await saveReply({ code, board: game.summary.board ?? "" });
    return code;
  };
  const reply = async () => {
    // Its player may have taken a name since. If it can't be read again, the reply goes without that name.
    const { record, view } = await openGame(argument).catch(() => /** @type {Saved} */ (game));
    shareChallenge(record, view, answers);
  };
  const replyButton = () => button(t("challenge.reply"), reply, { kind: "primary", testId: "challenge" });
  return screenFor(replyCode, comparePlay, () => html`<div class="buttons">${replyButton()}</div>`);
}

/**
 * The challenger's side, from a reply link.
 * @param {{code: string, board: string}} reply
 * @param {ComparePlay} comparePlay
 * @returns {AppScreen}
 */
export function replyScreen({ code, board }, comparePlay) {
  const everyone = new Task(async () => {
    const found = (await storedBoards()).find((each) => each.board === board);
    return found && loadLeaderboard(found);
  });
  const others = () =>
    everyone.value && everyone.value.rows.length > 2
      ? html`<h3>${t("friends.board")}</h3>${leaderboard(everyone.value)}`
      : nothing;
  return screenFor(async () => code, comparePlay, others);
}

/**
 * @param {() => Promise<string>} replyCode
 * @param {ComparePlay} comparePlay
 * @param {() => unknown} underStandings
 * @returns {AppScreen}
 */
function screenFor(replyCode, comparePlay, underStandings) {
  // Read at once, since the link's screen is about to replace the address with the bare code.
  const place = parseAddress(location.hash).route.query;
  /** @type {Task<Play>} */
  const play = new Task();
  const comparison = new Task(async () => {
    const code = await replyCode();
    const sheets = await ask({ op: "compare", code });
    play.run(() => comparePlay(code, sheets.rules, ROLES, place));
    return sheets;
  });
  const sideBySide = (/** @type {Comparison} */ { rules, players: sheets }) => {
    const players = sheets.map((player, side) => ({
      ...player,
      role: ROLES[side],
      extras: greetingBubble(player.greeting),
    }));
    return html`<div class="cards">
        <section class="card" data-testid="comparison">
          <h2><bdi>${rulesName(rules.spec)}</bdi></h2>
          ${standings(players)} ${underStandings()}
        </section>
        <section class="card flush">${scrolling(t("scorecard"), scorecard(rules, players))}</section>
        ${play.drawCards((found) => found.summary())}
      </div>
      ${play.value?.details()}`;
  };
  return {
    title: () => t("game.challenge"),
    layout: () => "reading split",
    draw: () => comparison.drawCards(sideBySide),
    drawn: () => play.value?.drawn(),
    keydown: (event) => play.value?.keydown(event),
  };
}
