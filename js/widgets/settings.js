import { html, nothing } from "lit-html";
import { hasMotion } from "../platform/motion.js";
import { changeSettings, OPTIONS, settings } from "../platform/storage/settings.js";
import { button, choices } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { t } from "../ui/i18n.js";
import { icon } from "../ui/icons.js";
import { languageRow } from "./language.js";

/** @param {keyof typeof OPTIONS} name */
export function settingChoices(name, where = "page") {
  const label = (/** @type {string} */ value) => t(`setting.${name}.${value}`);
  const group = { name: `${where}-${name}`, legend: t(`setting.${name}`), values: OPTIONS[name], label };
  return choices({ ...group, value: settings[name] }, (value) => changeSettings({ [name]: value }));
}

/**
 * A dialog for one setting.
 * @param {keyof typeof OPTIONS} name
 * @param {string} title a message's key, as is `about`
 * @param {string} about
 * @param {() => unknown} [more] drawn under the choices
 */
export function openSetting(name, title, about, more) {
  const body = () => html`<p>${t(about)}</p> ${settingChoices(name, "dialog")} ${more?.()}
    <div class="buttons">${button(t("done"), () => closeDialog(true), { kind: "primary", testId: "dialog-yes" })}</div>`;
  return openDialog(() => t(title), body);
}

export function openSettings() {
  // The language has its own menu, and the alert for one's turn is set at a live table.
  const elsewhere = ["language", "turnAlert"];
  const all = /** @type {(keyof typeof OPTIONS)[]} */ (Object.keys(OPTIONS)).filter(
    (name) => !elsewhere.includes(name),
  );
  const lacking = [!("vibrate" in navigator) && "vibration", !hasMotion() && "shake"];
  const names = all.filter((name) => !lacking.includes(name));
  const one = (/** @type {keyof typeof OPTIONS} */ name) =>
    html`${settingChoices(name, "dialog")}${name === "meter" ? html`<p class="note">${t("setting.meter.note")}</p>` : nothing}`;
  const body = () => html`${languageRow()} ${names.map(one)} <p class="note">${t("settings.keys")}</p>
    <div class="buttons"><a class="button small" data-testid="settings-data" href="#/data" @click=${() => closeDialog()}>${t("data")}</a></div>`;
  return openDialog(() => t("settings"), body);
}

export function muteButton() {
  const muted = settings.sound === "off";
  return html`<button class="icon-button" data-testid="mute" aria-label=${t("game.mute")} title=${t("game.mute")} aria-pressed=${muted}
    @click=${() => changeSettings({ sound: muted ? "on" : "off" })}>${icon(muted ? "muted" : "sound")}</button>`;
}
