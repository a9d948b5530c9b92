// A friend's reply to a challenge, from its link.

import { html } from "lit-html";
import { saveReply } from "../../platform/storage/replies.js";
import { button, linkButton } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { show, stillHere } from "../../ui/screen.js";
import { replyScreen } from "./compare.js";
import { knownDice } from "./invitation.js";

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
