// Renaming a person. A name that is someone else's would make one person of the two, so that is asked first.

import { html, nothing } from "lit-html";
import { Refusal } from "../platform/python/engine.js";
import { planRename, renamePlayer } from "../platform/storage/renaming.js";
import { changeSettings, myName } from "../platform/storage/settings.js";
import { button, textField } from "../ui/controls.js";
import { closeDialog, dialog, openDialog } from "../ui/dialog.js";
import { redrawAndFocus } from "../ui/draw.js";
import { t } from "../ui/i18n.js";
import { playerName } from "../ui/players.js";
import { Task } from "../ui/task.js";
import { KnownNames } from "./known-names.js";

/**
 * The device's owner has given a name, so their solo games take it, unless it is someone else's. At a fuller table,
 * "Player 1" may have been anyone.
 * @param {string} key under which those games are
 * @param {string} name
 */
export async function takeName(key, name) {
  const newName = { key, name, soloOnly: true };
  const plan = await planRename(newName).catch(nullUnlessBug);
  if (!plan || plan.joins) return { key, needsAsking: Boolean(plan?.needsAsking) };
  const next = (await renamePlayer(newName).catch(nullUnlessBug)) ?? key;
  if (!myName()) changeSettings({ myName: name });
  return { key: next, needsAsking: false };
}

/**
 * If the name is refused or storage is failing, the games keep their old name. The statistics can rename them later.
 * @param {unknown} error
 */
function nullUnlessBug(error) {
  if (error instanceof Refusal && error.code !== "engine_crashed") return null;
  throw error;
}

/**
 * @param {Person} player
 * @param {string} [proposed] a name to go ahead with at once
 * @returns {Promise<string | undefined>} the new key, if they were renamed
 */
export async function openRename(player, proposed) {
  let name = proposed ?? player.name;
  const known = new KnownNames();
  /** @type {string | null | undefined} The name of someone whom they would become one person with. */
  let joins;
  /** @type {Task<string | undefined>} */
  const renaming = new Task();
  /** @type {Promise<string | undefined>} */
  let outcome = Promise.resolve(undefined);

  const save = () => {
    outcome = renamePlayer({ key: player.key, name });
    return outcome.then((key) => {
      if (dialog === own) closeDialog();
      return key;
    });
  };
  const askOrSave = async () => {
    const plan = await planRename({ key: player.key, name });
    if (!plan.needsAsking) return save();
    joins = plan.joins;
    redrawAndFocus("dialog [data-testid=dialog-no]");
  };
  const form = () => html`<form @submit=${renaming.onSubmit(askOrSave)}>
    ${textField({ label: t("stats.newName"), value: name, testId: "new-name" }, (text) => (name = text))}
    ${known.draw([name, player.name], (other) => (name = other))}
    <p class="note">${t("stats.renameNote")}</p>
    ${renaming.draw(() => nothing)}
    <div class="buttons"><button class="button primary" data-testid="dialog-yes">${t("stats.rename")}</button></div>
  </form>`;
  const question = () => html`<form data-testid="merge-question" @submit=${renaming.onSubmit(save)}>
    <p role="alert">${t("stats.mergeNote", { name: playerName(player), other: joins })}</p>
    ${renaming.draw(() => nothing)}
    <div class="buttons">
      ${button(t("stats.keepApart"), closeDialog, { testId: "dialog-no" })}
      <button class="button primary" data-testid="dialog-yes">${t("stats.merge")}</button>
    </div>
  </form>`;

  const closed = openDialog(
    () => (joins ? t("stats.samePerson") : t("stats.renameWho", { name: playerName(player) })),
    () => (joins ? question() : form()),
  );
  const own = dialog;
  if (proposed) renaming.run(askOrSave);
  await closed;
  // The dialog has shown any failure.
  return outcome.catch(() => undefined);
}
