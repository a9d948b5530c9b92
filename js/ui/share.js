// Handing a link to someone: the text itself, a QR code, and the share sheet or the clipboard.

import { html, nothing } from "lit-html";
import { button } from "./controls.js";
import { openDialog } from "./dialog.js";
import { redraw } from "./draw.js";
import { hasMessage, t } from "./i18n.js";
import { linkTo } from "./screen.js";
import { Task } from "./task.js";

// In characters. The editor's longest sheet fits, and a denser code would be too fine for one phone to read from another.
const LONGEST_QR = 1900;

/** The last text copied, and whether that worked. */
let copy = { text: "", worked: false };

/** @param {string} text */
async function copyText(text) {
  const worked = await navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );
  copy = { text, worked: Boolean(worked) };
  redraw();
}

/**
 * @param {string} shown
 * @param {ShareData} data with a link, its `text` is the line that goes along
 */
export function shareControls(shown, data) {
  const text = [data.text, data.url].filter(Boolean).join("\n");
  // Closing the share sheet is no failure.
  const share = () =>
    navigator.share(data).catch((error) => (error.name === "AbortError" ? undefined : copyText(text)));
  const canShare = "share" in navigator;
  return html`${data.url && data.text ? html`<p class="share-line" data-testid="share-line">${data.text}</p>` : nothing}
    <textarea class="share-text" data-testid="share-text" readonly rows=${"url" in data ? 1 : 7}
      aria-label=${t("share.text")} .value=${shown} @focus=${(/** @type {{target: HTMLTextAreaElement}} */ { target }) => target.select()}></textarea>
    <div class="buttons share-buttons">
      ${canShare ? button(t("share"), share, { kind: "primary", testId: "share" }) : nothing}
      ${button(t("share.copy"), () => copyText(text), { kind: canShare ? "" : "primary", testId: "copy" })}
      <span role="status">${copy.text === text ? t(copy.worked ? "share.copied" : "share.copyByHand") : ""}</span>
    </div>`;
}

/** @param {string | Promise<string>} code */
export async function makeLink(code, route = "l") {
  const url = linkTo(`${route}/${await code}`);
  if (url.length > LONGEST_QR) return { url, qr: null };
  const { generate } = await import("lean-qr");
  const qr = document.createElement("canvas");
  generate(url).toCanvas(qr, { on: [0, 0, 0, 255], off: [255, 255, 255, 255] });
  qr.style.setProperty("--modules", `${qr.width}`);
  return { url, qr };
}

/**
 * @param {{url: string, qr: HTMLCanvasElement | null}} link
 * @param {string} [text] to send along, since a bare link in a chat says nothing
 */
export function linkPanel({ url, qr }, text) {
  return html`${qr ? html`<div class="qr" role="img" aria-label=${t("share.qr")}>${qr}</div>` : nothing}
    ${shareControls(url, { text, url })}`;
}

/**
 * @param {string} titleKey if there is a message `share.line.` and this key, it is sent along with the link
 * @param {() => string | Promise<string>} code
 * @param {{route?: string, about?: string}} options `about` is the key of a note above the link
 */
export function shareLink(titleKey, code, { route, about } = {}) {
  const link = new Task(() => makeLink(code(), route));
  const line = () => (hasMessage(`share.line.${titleKey}`) ? t(`share.line.${titleKey}`) : undefined);
  const body = () => html`${about ? html`<p>${t(about)}</p>` : nothing}${link.draw((made) => linkPanel(made, line()))}`;
  return openDialog(() => t(titleKey), body);
}

/** @param {string} greeting */
export function greetingBubble(greeting) {
  return greeting ? html`<span class="bubble"><b>${greeting}</b> ${t(`greeting.${greeting}`)}</span>` : nothing;
}
