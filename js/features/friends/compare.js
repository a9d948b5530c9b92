// Two games on the same dice, side by side, and everyone else who has played them.

import { html, nothing } from "lit-html";
import { ask } from "../../platform/python/engine.js";
import { askWithTable } from "../../platform/solutions/solutions.js";
import { keepReply } from "../../platform/storage/collections.js";
import { openGame } from "../../platform/storage/games.js";
import { myName } from "../../platform/storage/settings.js";
import { parseAddress } from "../../ui/addresses.js";
import { moveLabel } from "../../ui/advice.js";
import { button, scrolling } from "../../ui/controls.js";
import { smallDice } from "../../ui/dice.js";
import { t } from "../../ui/i18n.js";
import { rulesName } from "../../ui/rules-names.js";
import { scorecard } from "../../ui/scorecard.js";
import { greetingBubble } from "../../ui/share.js";
import { standings } from "../../ui/standings.js";
import { Task } from "../../ui/task.js";
import { nameTag } from "../../ui/words.js";
import { costBadge, whenInWords } from "../review/decision.js";
import { outlookChart, verdict } from "../review/verdict.js";
import { Walkthrough } from "../review/walkthrough.js";
import { shareChallenge } from "./challenge-dialog.js";
import { leaderboard, loadLeaderboard } from "./leaderboard.js";

/** @import { Route, Screen } from "../../ui/screen.js" */
/** @import { Comparison, Decision, ReviewedPlayer, Rules, Saved } from "../../protocol" */
/** @typedef {{players: ReviewedPlayer[], partings: Decision[][], walkthrough: Walkthrough}} Play */

const ROLES = ["challenger", "friend"];

/**
 * The friend's side: their own finished game against the challenge that it answers, or one that came later.
 * @param {Route} route
 * @returns {Screen}
 */
export function compareScreen({ argument, query }) {
  const answers = query.get("to") ?? undefined;
  /** @type {Saved | undefined} */
  let game;
  const replyCode = async () => {
    game = await openGame(argument);
    const name = game.view.players[game.view.seededSeat ?? 0].name || myName();
    const code = await ask({ op: "challenge_link", record: game.record, name, answers });
    // Nothing else would put this challenger on the leaderboard.
    if (answers) await keepReply({ code, board: game.summary.board ?? "" });
    return code;
  };
  const reply = async () => {
    // Afresh, since its player may have taken a name in the meantime.
    const { record, view } = await openGame(argument).catch(() => /** @type {Saved} */ (game));
    shareChallenge(record, view, answers);
  };
  return screenFor(
    replyCode,
    () =>
      html`<div class="buttons">${button(t("challenge.reply"), reply, { kind: "primary", testId: "challenge" })}</div>`,
  );
}

/**
 * The challenger's side, from a reply link.
 * @param {{code: string, board: string}} reply
 * @returns {Screen}
 */
export function replyScreen({ code, board }) {
  const everyone = new Task(() => loadLeaderboard(board));
  const others = () =>
    everyone.value && everyone.value.rows.length > 2
      ? html`<h3>${t("friends.board")}</h3>${leaderboard(everyone.value)}`
      : nothing;
  return screenFor(async () => code, others);
}

/**
 * @param {() => Promise<string>} replyCode
 * @param {() => unknown} underStandings
 * @returns {Screen}
 */
function screenFor(replyCode, underStandings) {
  // Read at once, since a link's address is about to be tidied.
  const place = parseAddress(location.hash).route.query;
  /** @type {Task<Play>} */
  const play = new Task();
  const comparison = new Task(async () => {
    const code = await replyCode();
    const sheets = await ask({ op: "compare", code });
    play.run(async () => {
      const { reviews, partings } = await askWithTable({ op: "compare_play", code });
      const sides = reviews.map((review, side) => ({ review, player: { ...review.players[0], role: ROLES[side] } }));
      const walkthrough = new Walkthrough(sheets.rules, sides, place);
      return { players: sides.map(({ player }) => player), partings, walkthrough };
    });
    return sheets;
  });
  return {
    title: () => t("game.challenge"),
    layout: () => "reading split",
    draw: () => comparison.drawCards((sheets) => sideBySide(sheets, play, underStandings())),
    drawn: () => play.value?.walkthrough.keepPlace(),
    keydown: (event) => play.value?.walkthrough.keydown(event),
  };
}

/**
 * @param {Comparison} comparison
 * @param {Task<Play>} play
 * @param {unknown} underStandings
 */
function sideBySide({ rules, players: sheets }, play, underStandings) {
  const players = sheets.map((player, side) => ({
    ...player,
    role: ROLES[side],
    extras: greetingBubble(player.greeting),
  }));
  return html`<div class="cards">
      <section class="card" data-testid="comparison">
        <h2><bdi>${rulesName(rules.spec)}</bdi></h2>
        ${standings(players)} ${underStandings}
      </section>
      <section class="card flush">${scrolling(t("scorecard"), scorecard(rules, players))}</section>
      ${play.drawCards((found) => html`<section class="card">${found.players.map(verdict)} ${outlookChart(found.players)}</section>`)}
    </div>
    ${play.value ? html`<div class="cards">${play.value.walkthrough.draw()} ${whereTheyParted(play.value, rules)}</div>` : nothing}`;
}

/**
 * @param {Play} play
 * @param {Rules} rules
 */
function whereTheyParted({ players, partings }, rules) {
  const parting = (/** @type {Decision[]} */ pair) => html`<li class="parting" data-testid="parting">
    <p class="where">${whenInWords(pair[0])} ${smallDice(pair[0].position.dice)}</p>
    ${pair.map(
      (decision, side) => html`<p>${nameTag(players[side])}
        <span class="move">${moveLabel(decision.made, rules)}</span> ${costBadge(decision)}</p>`,
    )}
  </li>`;
  return html`<section class="card">
    <h2>${t("challenge.partings")}</h2>
    <p class="note">${t(partings.length ? "challenge.partingsNote" : "challenge.noPartings")}</p>
    <ul class="rows">${partings.map(parting)}</ul>
  </section>`;
}
