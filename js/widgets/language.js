// Keeps the page in the language that the player or the browser asks for, and the menu that chooses one.

import { html, nothing } from "lit-html";
import { bestLanguage, fetchMessages, LANGUAGES } from "../platform/languages.js";
import { changeSettings, settings } from "../platform/storage/settings.js";
import { languages } from "../release.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { redraw } from "../ui/draw.js";
import { language, t, useLanguage } from "../ui/i18n.js";
import { icon } from "../ui/icons.js";

const RETRY_MS = 4000;

/** @type {ReturnType<typeof setTimeout> | undefined} */
let retry;

/** @type {(setting: string) => string} */
const meant = (setting) => (setting === "auto" ? bestLanguage() : setting);

/** Settles once there are messages to draw with. */
export async function startLanguage() {
  // Offline, a language that an import or the browser has just asked for may not be here yet.
  for (const tag of new Set([meant(settings.language), bestLanguage(), ...LANGUAGES])) {
    const messages = await fetchMessages(tag).catch(() => undefined);
    if (!messages) continue;
    addEventListener("languagechange", followLanguage);
    useLanguage(tag, messages);
    followLanguage();
    return;
  }
  throw new Error("No language could be loaded");
}

/** Until the wanted language arrives, the page stays in the one that it has. */
export async function followLanguage() {
  clearTimeout(retry);
  const tag = meant(settings.language);
  if (tag === language()) return;
  const messages = await fetchMessages(tag).catch(() => undefined);
  if (tag !== meant(settings.language)) return;
  clearTimeout(retry);
  // By the clock, since a browser says nothing when a host comes back.
  if (messages) useLanguage(tag, messages);
  else retry = setTimeout(followLanguage, RETRY_MS);
  redraw();
}

export function openLanguageMenu() {
  /** @type {string | undefined} The last one tapped, while it loads or once it has failed to. */
  let tapped;
  let failed = false;
  let isOpen = true;
  const choose = async (/** @type {string} */ setting) => {
    [tapped, failed] = [setting, false];
    redraw();
    const messages = await fetchMessages(meant(setting)).catch(() => undefined);
    if (tapped !== setting) return;
    failed = !messages;
    if (!messages) return redraw();
    useLanguage(meant(setting), messages);
    changeSettings({ language: setting });
    if (isOpen) closeDialog();
  };
  const option = (/** @type {string} */ setting) => {
    const isChosen = setting === settings.language;
    return html`<button data-testid="language-${setting}" aria-current=${isChosen} aria-busy=${setting === tapped && !failed}
      lang=${setting === "auto" ? nothing : setting} ?autofocus=${isChosen} @click=${() => choose(setting)}>
      ${setting === "auto" ? t("language.auto") : languages[setting].name} ${isChosen ? icon("done") : nothing}</button>`;
  };
  const fault = () => t("language.missing", { name: languages[meant(tapped ?? "auto")].name });
  const body = () => html`<div class="language-menu">${[...LANGUAGES, "auto"].map(option)}</div>
    ${failed ? html`<div class="problem"><p role="alert" data-testid="language-missing">${fault()}</p></div>` : nothing}`;
  openDialog(() => t("setting.language"), body).then(() => (isOpen = false));
}

/** For the settings' dialog, where the top bar has no room for the menu's own button. */
export const languageRow = () =>
  html`<button class="button small language-row" data-testid="settings-language" @click=${openLanguageMenu}>
    ${icon("language")} ${t("labelled", { label: t("setting.language"), text: languages[language()].name })}</button>`;
