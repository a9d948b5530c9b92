// Sending a challenge or a reply, under a name and with a greeting.

import { html, nothing } from "lit-html";
import { ask } from "../../platform/python/engine.js";
import { myName } from "../../platform/storage/settings.js";
import { catalog } from "../../release.js";
import { button, choices, linkButton, textField } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { t } from "../../ui/i18n.js";
import { playerName } from "../../ui/players.js";
import { rulesName } from "../../ui/rules-names.js";
import { greetingBubble, linkPanel, makeLink } from "../../ui/share.js";
import { Task } from "../../ui/task.js";
import { KnownNames } from "../../widgets/known-names.js";
import { openRename, takeName } from "../../widgets/rename-dialog.js";

/**
 * A name given here renames someone who played unnamed. For anyone else it goes into this link alone.
 * @param {string} record
 * @param {GameView} view
 * @param {string} [answers] the code of a challenge that came after the game was played
 */
export async function shareChallenge(record, view, answers) {
  const player = view.players[view.seededSeat ?? 0];
  const isReply = Boolean(view.rival || answers);
  const offered = player.name || myName();
  const form = { name: offered, greeting: isReply ? "gg" : "gl" };
  const link = new Task(() => makeLink(ask({ op: "challenge_link", record, answers, ...form })));
  const change = (/** @type {Partial<typeof form>} */ changes) => {
    Object.assign(form, changes);
    link.run();
  };
  let named = Promise.resolve({ key: player.key, needsAsking: false });
  // The name is saved as soon as it is given, since a phone may close the page while its owner is in the chat.
  const saveName = () => {
    if (!player.name) named = named.then(({ key }) => takeName(key, form.name));
  };
  const line = () => t(isReply ? "share.line.reply" : "share.line.challenge", { rules: rulesName(view.rules.spec) });
  const label = (/** @type {string} */ greeting) => greeting || t("greeting.none");
  const greetings = () => {
    const group = { name: "greeting", legend: t("greeting"), values: catalog.greetings, label, value: form.greeting };
    return choices(group, (greeting) => change({ greeting }));
  };
  const known = new KnownNames();
  const pick = (/** @type {string} */ name) => {
    change({ name });
    saveName();
  };
  await openDialog(
    () => t(isReply ? "challenge.reply" : "challenge.send"),
    () => html`<div @change=${saveName}>
        ${textField({ label: t("yourName"), value: form.name, testId: "share-name" }, (name) => change({ name }))}
      </div>
      ${form.name.trim() ? nothing : known.draw([], pick)}
      ${player.name ? nothing : html`<p class="note">${t("challenge.nameStays", { name: playerName(player) })}</p>`}
      ${greetings()}
      ${form.greeting ? html`<p>${greetingBubble(form.greeting)}</p>` : nothing} ${link.draw((made) => linkPanel(made, line()))}`,
  );
  saveName();
  const { key, needsAsking } = await named;
  if (needsAsking && form.name !== offered) openRename({ ...player, key }, form.name);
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
