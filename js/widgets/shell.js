// The frame round every screen: the top bar, loading progress, notices and the dialog.

import { html, nothing, render } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { engineStatus, onEngineStatus, retryEngine } from "../platform/python/engine.js";
import { solutions } from "../platform/solutions/solutions.js";
import { profileOf } from "../platform/storage/directory.js";
import { settings } from "../platform/storage/settings.js";
import { button, iconButton } from "../ui/controls.js";
import { dialog, drawDialog } from "../ui/dialog.js";
import { paintWith, redraw, rescueFocus } from "../ui/draw.js";
import { language, percent, t } from "../ui/i18n.js";
import { icon } from "../ui/icons.js";
import { boardLayout, roomy } from "../ui/layout.js";
import { drawNotices, notice } from "../ui/notices.js";
import { followPeople } from "../ui/players.js";
import { followLabels } from "../ui/rules-names.js";
import { screen } from "../ui/screen.js";
import { guardSecondTaps } from "../ui/second-tap.js";
import { labelOf } from "./kept-rules.js";
import { openLanguageMenu } from "./language.js";
import { placeTabs } from "./places.js";
import { muteButton, openSettings } from "./settings.js";

const prefersDark = matchMedia("(prefers-color-scheme: dark)");

export function startShell() {
  const root = /** @type {HTMLElement} */ (document.getElementById("app"));
  paintWith(() => {
    if (!screen) return;
    root.querySelector(".splash")?.remove();
    const dark = settings.theme === "auto" ? prefersDark.matches : settings.theme === "dark";
    // Even the same language, set again, would have every element restyled.
    if (document.documentElement.lang !== language()) document.documentElement.lang = language();
    document.documentElement.dataset.theme = dark ? "dark" : "light";
    const title = screen.title();
    document.title = title.includes(t("app.name")) ? title : `${title} · ${t("app.name")}`;
    const focused = document.activeElement;
    render(page(screen), root);
    if (focused && !focused.isConnected) rescueFocus();
    screen.drawn?.();
  });
  followPeople(profileOf);
  followLabels(labelOf);
  guardSecondTaps();
  onEngineStatus(() => redraw());
  for (const query of [prefersDark, roomy]) query.addEventListener("change", () => redraw());
  // An input method's Enter only ends its composing. Safari has ended that by now, and shows it in the key code alone.
  const isComposing = (/** @type {KeyboardEvent} */ event) => event.isComposing || event.keyCode === 229;
  addEventListener("keydown", (event) => event.key === "Enter" && isComposing(event) && event.stopPropagation(), true);
  addEventListener("keydown", (event) => {
    // A held-down key must not press a button again and again.
    if (event.repeat && event.key === "Enter") return event.preventDefault();
    if (!dialog && !event.ctrlKey && !event.metaKey && !event.altKey) screen?.keydown?.(event);
  });
}

/** @param {AppScreen} current */
function page(current) {
  const layout = current.layout?.() ?? "reading";
  const solves = [...solutions.values()].flatMap(({ solving }) => solving ?? []);
  // A phone's board has no room to spare, and must not shift under a finger when the solve ends.
  const inBar = layout === "playing" && !roomy.matches ? solves.shift() : undefined;
  const extra = ["playing", "finished"].includes(layout) ? muteButton : languageButton;
  return html`<div class="page ${layout} on-${boardLayout()} ${roomy.matches ? "roomy" : "snug"}">
      <header class="top">
        <div class="bar">
          ${layout === "home" ? nothing : html`<a class="icon-button" href="#/" aria-label=${t("home")}>${icon("home")}</a>`}
          <h1 tabindex="-1">${current.heading?.() ?? current.title()}</h1>
          ${inBar ? solvingNotice(inBar, "solving.short") : [current.tool?.(), extra()]} ${iconButton("settings", t("settings"), openSettings, { testId: "settings" })}
        </div>
        ${placeTabs()} ${engineNotice()} ${[...solutions.values()].some(({ isSlow }) => isSlow) ? downloadNotice() : nothing}
        ${current.notices?.()} ${drawNotices()}
      </header>
      ${solves.length ? html`<aside class="solves">${solves.map((job) => solvingNotice(job, "solving"))}</aside>` : nothing}
      ${keyed(current, html`<main>${current.draw()}</main>`)}
    </div>
    ${drawDialog()}`;
}

const languageButton = () => iconButton("language", t("setting.language"), openLanguageMenu, { testId: "language" });

function engineNotice() {
  const { phase, progress, reason } = engineStatus();
  if (phase === "ready") return nothing;
  if (phase === "loading") {
    return html`<progress class="engine-progress" data-testid="loading" aria-label=${t("engine.loading")}
      value=${progress}></progress>`;
  }
  const retry = button(t("retry"), retryEngine, { kind: "small", testId: "retry" });
  return notice("load-failed", t(`engine.${reason}`), retry);
}

function downloadNotice() {
  return html`<div class="notice" role="status" data-testid="downloading"><p>${t("downloading")}</p></div>`;
}

/**
 * @param {{progress: number, cancel: () => void}} job
 * @param {string} label its message's key
 */
function solvingNotice({ progress, cancel }, label) {
  return html`<div class="notice" data-testid="solving">
    <label>${t(label, { percent: percent(progress) })} <progress value=${progress}></progress></label>
    <p class="visually-hidden" role="status">${t("solving.begun")}</p>
    <button class="button small" @click=${cancel}>${t("cancel")}</button>
  </div>`;
}
