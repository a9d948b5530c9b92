// A challenge or a reply, as its link opens. What it offers depends on whether this device has played those dice.

import { html, nothing } from "lit-html";
import { startFromForm } from "../../game/screen.js";
import { onNewDay, today } from "../../platform/clock.js";
import { ask } from "../../platform/python/engine.js";
import { knownOf } from "../../platform/storage/attempts.js";
import { me, playerKey } from "../../platform/storage/directory.js";
import { onGamesChanged } from "../../platform/storage/events.js";
import { saveReply } from "../../platform/storage/replies.js";
import { gameInProgress } from "../../platform/storage/summaries.js";
import { mergeThings } from "../../platform/storage/things.js";
import { button, linkButton, problem, remark } from "../../ui/controls.js";
import { formatDate, t } from "../../ui/i18n.js";
import { invitedBy, rulesOnOffer } from "../../ui/invited.js";
import { playerName, seatMark } from "../../ui/players.js";
import { show, stillHere } from "../../ui/screen.js";
import { greetingBubble } from "../../ui/share.js";
import { Task } from "../../ui/task.js";
import { everyone } from "../../widgets/known-people.js";
import { MyName } from "../../widgets/my-name.js";
import { lineAdvice } from "../../widgets/storage-notices.js";
import { replyScreen } from "./compare.js";

/** @type {(challenge: string, board: string, person?: string) => Promise<KnownDice>} */
const knownDice = async (challenge, board, person) =>
  ask({ op: "known_dice", challenge, today: today(), ...(await knownOf(board)), person: person ?? playerKey() });

/**
 * @param {ChallengeLink} link
 * @returns {AppScreen}
 */
export function invitation(link) {
  const typed = new MyName();
  // Whether a daily game's dice count depends on who is to play them.
  const person = () => everyone().find(({ name }) => name === typed.name.trim())?.id ?? (me().name ? "" : undefined);
  /** @type {Task<KnownDice & {other?: Summary}>} */
  const known = new Task().rerunOn(onNewDay, onGamesChanged);
  const load = async () => ({ ...(await knownDice(link.code, link.board, person())), other: await gameInProgress() });
  const starting = new Task();
  const accept = async () => {
    const isHere = stillHere();
    const { players, save } = await typed.introduce();
    await save();
    await mergeThings(link.people, { inPlay: true });
    if (isHere()) await startFromForm({ rules: link.rules, players, challenge: link.code });
  };

  /** @param {KnownDice} dice */
  const earlierGames = ({ earlier, finished, underWay, mayAnswer }) => html`<p>${t(`challenge.${earlier}`)}</p>
    <div class="buttons even">
      ${underWay ? linkButton(t("home.continue"), `game/${underWay}`, { kind: "primary", testId: "continue" }) : nothing}
      ${mayAnswer ? linkButton(t("challenge.answer"), `compare/${finished}?to=${link.code}`, { kind: underWay ? "" : "primary", testId: "answer-with" }) : nothing}
      ${finished ? linkButton(t("challenge.open"), `game/${finished}`, { testId: "open-played" }) : nothing}
    </div>`;
  /** @param {KnownDice & {other?: Summary}} dice */
  const offer = ({ earlier, underWay, warning, daily, other }) => {
    const back = other && linkButton(t("link.continue"), `game/${other.id}`, { kind: "small", testId: "keep-game" });
    return html`${remark(warning && t(`challenge.${warning}`, { date: daily && formatDate(daily) }), { testId: "attempt" })}
      ${remark(other && other.id !== underWay && t("challenge.inProgress"), { buttons: [back] })}
      ${typed.field()} ${typed.underField()}
      ${problem(starting.error)}
      <div class="buttons even in-reach"><button class="button ${earlier ? "" : "primary"}" data-testid="accept">
        ${t(earlier ? "challenge.again" : "challenge.accept")}</button></div>`;
  };
  return {
    title: () => t("game.challenge"),
    draw: () => html`<form class="card" data-testid="invitation" @submit=${starting.onSubmit(accept)}>
      ${invitedBy(html`${link.sender.look ? seatMark(link.sender) : nothing} ${link.sender.name ? t("challenge.from", { name: playerName(link.sender) }) : t("challenge.fromNobody")} ${greetingBubble(link.greeting)}`)}
      ${rulesOnOffer(link.rules, t("live.coachOff"))}
      <p>${t("challenge.about")}</p>
      ${lineAdvice("line.apart", `l/${link.code}`)}
      ${known.follow(person() ?? null, load).draw((dice) => html`${dice.earlier ? earlierGames(dice) : nothing} ${offer(dice)}`)}
    </form>`,
  };
}

/**
 * @param {ReplyLink} link
 * @param {import("./compare.js").ComparePlay} comparePlay
 */
export async function openReply(link, comparePlay) {
  const open = async () => {
    await saveReply(link);
    return () => replyScreen(link, comparePlay);
  };
  return (await knownDice(link.challenge, link.board)).spoils ? () => spoilerWarning(link, open) : open();
}

/**
 * In a group chat, one friend's reply reaches the others before they have played.
 * @param {ReplyLink} link
 * @param {() => Promise<() => AppScreen>} open
 * @returns {AppScreen}
 */
function spoilerWarning(link, open) {
  const showAnyway = async () => {
    const isHere = stillHere();
    const next = await open();
    if (isHere()) show(next);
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
