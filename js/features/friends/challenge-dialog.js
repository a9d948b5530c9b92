// Sending a challenge or a reply, under a name and with a greeting.

import { html, nothing } from "lit-html";
import { ask } from "../../platform/python/engine.js";
import { me, ownerKey, playerKey, profileOf } from "../../platform/storage/directory.js";
import { changePerson, introduce } from "../../platform/storage/people.js";
import { nullIfDamaged } from "../../platform/storage/set-aside.js";
import { catalog } from "../../release.js";
import { button, choices, linkButton, textField } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { t } from "../../ui/i18n.js";
import { playerName } from "../../ui/players.js";
import { rulesName } from "../../ui/rules-names.js";
import { linkPanel, makeLink } from "../../ui/share.js";
import { Task } from "../../ui/task.js";

/**
 * The name and the id under which a game on seeded dice is sent.
 * @param {GameView} view
 * @param {string} [given] the name that its player has just taken, if they had none
 */
export async function senderOf({ players, seededSeat }, given = "") {
  const { key, name } = players[seededSeat ?? 0];
  const seat = name ? { name, computer: null, person: key } : { name: given, computer: null };
  const {
    players: [player],
    sender,
    save,
  } = await introduce([seat], { sends: true, mayBeOwner: !name });
  await save();
  return { name: player.name, sender };
}

/**
 * A name that is given here names an owner who had none. For a game that has a name, it goes into this link alone.
 * @param {string} record
 * @param {GameView} view
 * @param {string} [answers] the code of a challenge that came after the game was played
 */
export async function shareChallenge(record, view, answers) {
  const player = view.players[view.seededSeat ?? 0];
  const isReply = Boolean(view.rival || answers);
  const form = { name: player.name ? playerName(player) : me().name, greeting: isReply ? "gg" : "gl" };
  const namesOwner = !player.name && playerKey() === catalog.unnamedOwner;
  const isGuest = !player.name && !namesOwner;
  let sending = senderOf(view, form.name);
  const code = async () => ask({ op: "challenge_link", record, answers, ...(await sending), ...form });
  const link = new Task(() => makeLink(code()));
  const change = (/** @type {Partial<typeof form>} */ changes) => {
    // A guest's game goes under the id of whoever they say that they are, which isn't known while they type.
    if (isGuest && "name" in changes) sending = sending.then((sent) => ({ ...sent, sender: null }));
    Object.assign(form, changes);
    link.run();
  };
  const giveName = async () => {
    if (isGuest) return senderOf(view, form.name);
    if (profileOf(ownerKey())) await changePerson(ownerKey(), { name: form.name });
    return senderOf(view, me().name || form.name);
  };
  // The name is saved as soon as it is given, since a phone may close the page while its owner is in the chat.
  const saveName = () => {
    if (player.name) return;
    // A name that is refused is still shown as the link's fault, if it can't go into a link.
    sending = sending.then(async (sent) => (await giveName().catch(nullIfDamaged)) ?? sent);
    link.run();
  };
  const line = () => t(isReply ? "share.line.reply" : "share.line.challenge", { rules: rulesName(view.rules.spec) });
  const label = (/** @type {string} */ greeting) =>
    greeting ? t("labelled", { label: greeting, text: t(`greeting.${greeting}`) }) : t("greeting.none");
  const greetings = () => {
    const group = { name: "greeting", legend: t("greeting"), values: catalog.greetings, label, value: form.greeting };
    return choices(group, (greeting) => change({ greeting }));
  };
  await openDialog(
    () => t(isReply ? "challenge.reply" : "challenge.send"),
    () => html`<div @change=${saveName}>
        ${textField({ label: t("yourName"), value: form.name, testId: "my-name" }, (name) => change({ name }))}
      </div>
      ${namesOwner ? html`<p class="note">${t("challenge.nameStays", { name: playerName(player) })}</p>` : nothing}
      ${greetings()}
      ${link.draw((made) => linkPanel(made, line()))}`,
  );
  saveName();
}

/**
 * A challenge's result leads to the reply; any other game on seeded dice can become a challenge.
 * @type {AddonForGame}
 */
export function challengeOnResult({ session }) {
  /** @type {(view: GameView, label: string) => import("../../game/slots.js").NextStep[]} */
  const share = (view, label) =>
    session.may("challenge_link")
      ? [(kind) => button(t(label), () => shareChallenge(session.record, view), { kind, testId: "challenge" })]
      : [];
  return {
    firstSteps: (view) =>
      view.rival
        ? [
            ...share(view, "challenge.reply"),
            (kind) => linkButton(t("challenge.compare"), `compare/${view.id}`, { kind, testId: "compare" }),
          ]
        : [],
    lastSteps: (view) => (view.rival ? [] : share(view, "challenge.send")),
  };
}
