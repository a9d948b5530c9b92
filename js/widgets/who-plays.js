// Who is playing at this device, and handing it to someone else.

import { html, nothing } from "lit-html";
import { ownerKey, playerKey, profileOf, switchTo } from "../platform/storage/directory.js";
import { catalog } from "../release.js";
import { announce } from "../ui/announcer.js";
import { linkButton, problem, redrawing } from "../ui/controls.js";
import { closeDialog, dialog, openDialog } from "../ui/dialog.js";
import { t } from "../ui/i18n.js";
import { icon } from "../ui/icons.js";
import { faceMark } from "../ui/players.js";
import { Task } from "../ui/task.js";
import { everyone } from "./known-people.js";
import { MyName } from "./my-name.js";

const nameOf = (/** @type {string} */ key) => profileOf(key)?.name ?? t("player.numbered", { number: 1 });

/** For the top bar of a screen that is one person's. */
export function whoPlays({ named = false, testId = "who-plays" } = {}) {
  const profile = profileOf(playerKey());
  const label = profile ? t("people.switch", profile) : t("people.who");
  return html`<button type="button" class=${named ? "who-plays" : "icon-button"} data-testid=${testId} aria-label=${label} title=${label} @click=${openSwitch}>
    ${profile ? faceMark(profile) : icon("person")}${named ? html`<bdi>${profile?.name ?? label}</bdi>` : nothing}</button>`;
}

function openSwitch() {
  const [typed, saving] = [new MyName("", { isOwners: true }), new Task()];
  const handTo = (/** @type {string} */ key) => {
    switchTo(key);
    if (dialog === own) closeDialog();
    announce(t("people.nowPlaying", { name: nameOf(key) }));
  };
  const add = async () => {
    if (!typed.name.trim()) return;
    const { players, save } = await typed.introduce();
    await save();
    handTo(players[0].person ?? "");
  };
  const tile = (/** @type {string} */ key) => {
    const profile = profileOf(key);
    return html`<li><button type="button" data-testid="switch-to" aria-pressed=${key === playerKey()} @click=${redrawing(() => handTo(key))}>
      ${profile ? faceMark(profile) : icon("person")}<bdi>${nameOf(key)}</bdi></button></li>`;
  };
  const body = () => {
    const here = everyone().filter(({ id, isFriend }) => !isFriend || id === playerKey());
    const keys = new Set([ownerKey(), ...here.toSorted((a, b) => a.name.localeCompare(b.name)).map(({ id }) => id)]);
    const isUnnamed = playerKey() === catalog.unnamedOwner;
    return html`${here.length ? html`<ul class="face-tiles">${[...keys].map(tile)}</ul>` : html`<p>${t("people.about")}</p>`}
      <form @submit=${saving.onSubmit(add)}>
        <div class="inline-form">${typed.field(t(isUnnamed ? "yourName" : "people.someoneNew"))}
          <button class="button primary" data-testid="dialog-yes" ?disabled=${!typed.name.trim()}>${t(isUnnamed ? "done" : "people.add")}</button></div>
        ${typed.claim()} ${problem(saving.error)}
      </form>
      ${here.length ? html`<div class="buttons quiet">${linkButton(t("people.manage"), "people", { kind: "plain", testId: "manage-people" })}</div>` : nothing}`;
  };
  openDialog(() => t("people.who"), body);
  const own = dialog;
}
