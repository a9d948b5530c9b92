import { html } from "lit-html";
import { openDialog } from "../app/dialog.js";
import { t } from "../app/i18n.js";
import { version } from "../release.js";
import { changeSettings, OPTIONS, settings } from "../storage/settings.js";
import { choices } from "./controls.js";

/** @param {keyof typeof OPTIONS} name */
export function settingChoices(name, where = "page") {
  /** @type {[string, string][]} */
  const options = OPTIONS[name].map((value) => [value, t(`setting.${name}.${value}`)]);
  const group = { name: `${where}-${name}`, legend: t(`setting.${name}`), options, value: settings[name] };
  return choices(group, (value) => changeSettings({ [name]: value }));
}

export function openSettings() {
  const names = /** @type {const} */ (["coach", "tap", "pace", "sound", "padEntry", "theme", "language"]);
  return openDialog(
    () => t("settings"),
    () => html`${names.map((name) => settingChoices(name, "dialog"))}
      <p class="note">${t("settings.keys")}</p>
      <p class="note">${t("version", { version })}</p>`,
  );
}
