// `#/l/CODE`: reads the code, then hands over to the screen for its kind.

import { html, nothing } from "lit-html";
import { ask } from "../../platform/python/engine.js";
import { keepReply } from "../../platform/storage/collections.js";
import { button, homeLink, linkButton } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { isStillOn, screen, setAddress, show } from "../../ui/screen.js";
import { Task } from "../../ui/task.js";
import { analyser } from "../analyser/screen.js";
import { replyScreen } from "../friends/compare.js";
import { invitation, knownDice } from "../friends/invitation.js";
import { replayScreen } from "../review/screen.js";
import { receivedRules } from "../rules/received.js";

/** @import { Route, Screen } from "../../ui/screen.js" */
/** @import { Link, ReplyLink } from "../../protocol" */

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
      return receivedRules(link.rules);
    case "analysis":
      return analyser(link.form);
    case "replay":
      return replayScreen(link.game);
    case "reply":
      return (await knownDice(link.challenge, link.board)).spoils ? spoilerWarning(link) : keptReply(link);
    case "challenge":
      return invitation(link);
  }
}

/** @param {ReplyLink} link */
async function keptReply(link) {
  await keepReply(link);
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
