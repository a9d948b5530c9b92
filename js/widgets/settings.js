import { html, nothing } from "lit-html";
import { changeSettings, OPTIONS, settings } from "../platform/storage/settings.js";
import { choices } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { t } from "../ui/i18n.js";
import { icon } from "../ui/icons.js";
import { giveKeysBack } from "../ui/keyboard.js";

/** @param {keyof typeof OPTIONS} name */
export function settingChoices(name, where = "page") {
  /** @type {[string, string][]} */
  const options = OPTIONS[name].map((value) => [value, t(`setting.${name}.${value}`)]);
  const group = { name: `${where}-${name}`, legend: t(`setting.${name}`), options, value: settings[name] };
  return choices(group, (value) => changeSettings({ [name]: value }));
}

export function openSettings() {
  const all = /** @type {const} */ ([
    "language",
    "sound",
    "vibration",
    "coach",
    "aim",
    "meter",
    "tap",
    "sort",
    "pace",
    "padEntry",
    "theme",
  ]);
  const names = all.filter((name) => name !== "vibration" || "vibrate" in navigator);
  const one = (/** @type {keyof typeof OPTIONS} */ name) =>
    html`${settingChoices(name, "dialog")}${name === "meter" ? html`<p class="note">${t("setting.meter.note")}</p>` : nothing}`;
  return openDialog(
    () => t("settings"),
    () => html`${names.map(one)} <p class="note">${t("settings.keys")}</p>`,
  );
}

export function muteButton() {
  const muted = settings.sound === "off";
  return html`<button class="icon-button" data-testid="mute" aria-label=${t("game.mute")} title=${t("game.mute")} aria-pressed=${muted}
    @click=${(/** @type {MouseEvent} */ event) => {
      giveKeysBack(event);
      changeSettings({ sound: muted ? "on" : "off" });
    }}>${icon(muted ? "muted" : "sound")}</button>`;
}
