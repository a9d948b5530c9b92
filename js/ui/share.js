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
  return copy.worked;
}

/** @param {ShareData} data */
const asText = ({ text, url }) => [text, url].filter(Boolean).join("\n");

/**
 * Opens the share sheet, or else copies. Closing the sheet is no failure.
 * @type {(data: ShareData) => Promise<"shared" | "copied" | "closed" | "failed">}
 */
async function handOn(data) {
  try {
    await navigator.share(data);
    return "shared";
  } catch (error) {
    if (error instanceof Error && error.name === "AbortError") return "closed";
    return (await copyText(asText(data))) ? "copied" : "failed";
  }
}

const isSent = (/** @type {string} */ outcome) => outcome === "shared" || outcome === "copied";

/**
 * With one tap. If the browser allows neither way, the link is shown for copying by hand.
 * @param {{text: string, url: string}} data
 */
export async function shareAtOnce(data) {
  const outcome = await handOn(data);
  if (outcome === "failed")
    openDialog(
      () => t("share"),
      () => shareControls(data.url, data),
    );
  return isSent(outcome) ? outcome : null;
}

/**
 * @param {string} shown
 * @param {ShareData} data with a link, its `text` is the line that goes along
 * @param {() => unknown} [onSent] once it has been shared or copied
 */
export function shareControls(shown, data, onSent) {
  const text = asText(data);
  const share = async () => isSent(await handOn(data)) && onSent?.();
  const copyIt = async () => (await copyText(text)) && onSent?.();
  const canShare = "share" in navigator;
  return html`${data.url && data.text ? html`<p class="share-line" data-testid="share-line">${data.text}</p>` : nothing}
    <textarea class="share-text" data-testid="share-text" readonly rows=${"url" in data ? 1 : 7}
      aria-label=${t("share.text")} .value=${shown} @focus=${(/** @type {{target: HTMLTextAreaElement}} */ { target }) => target.select()}></textarea>
    <div class="buttons share-buttons">
      ${canShare ? button(t("share"), share, { kind: "primary", testId: "share" }) : nothing}
      ${button(t("share.copy"), copyIt, { kind: canShare ? "" : "primary", testId: "copy" })}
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
 * @param {() => unknown} [onSent]
 */
export function linkPanel({ url, qr }, text, onSent) {
  return html`${qr ? html`<div class="qr" role="img" aria-label=${t("share.qr")}>${qr}</div>` : nothing}
    ${shareControls(url, { text, url }, onSent)}`;
}

/**
 * @param {string} titleKey if there is a message `share.line.` and this key, it is sent along with the link
 * @param {() => string | Promise<string>} code
 * @param {{route?: string, about?: string, onSent?: () => unknown}} options `about` is the key of a note above the link
 */
export function shareLink(titleKey, code, { route, about, onSent } = {}) {
  const link = new Task(() => makeLink(code(), route));
  const line = () => (hasMessage(`share.line.${titleKey}`) ? t(`share.line.${titleKey}`) : undefined);
  const body = () =>
    html`${about ? html`<p>${t(about)}</p>` : nothing}${link.draw((made) => linkPanel(made, line(), onSent))}`;
  return openDialog(() => t(titleKey), body);
}

/** @param {string} greeting */
export function greetingBubble(greeting) {
  return greeting ? html`<span class="bubble"><b>${greeting}</b> ${t(`greeting.${greeting}`)}</span>` : nothing;
}
