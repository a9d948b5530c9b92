// Handing the podium's picture on: by the share sheet, as a download, or on screen to press and hold.

import { html, nothing } from "lit-html";
import { announce } from "../../ui/announcer.js";
import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { download } from "../../ui/download.js";
import { redraw } from "../../ui/draw.js";
import { listed, sentences, t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { inLine } from "../../widgets/storage-notices.js";

/** @typedef {import("./picture.js").Podium} Podium */

/** So that drawing it doesn't make the result stutter as it arrives. */
const PAUSE_MS = 900;

export class SharedPicture {
  /** @type {Podium | undefined} */
  #podium;
  /** @type {Promise<File> | undefined} */
  #file;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #isSaved = false;
  #isBusy = false;
  #isClosed = false;

  /**
   * Draws it ahead of the tap, since Safari opens the share sheet only straight after one.
   * @param {Podium} podium
   */
  prepare(podium) {
    if (JSON.stringify(podium) === JSON.stringify(this.#podium)) return;
    [this.#podium, this.#file, this.#isSaved] = [podium, undefined, false];
    clearTimeout(this.#timer);
    if ("canShare" in navigator) this.#timer = setTimeout(() => this.#drawn(podium), PAUSE_MS);
  }

  button() {
    return html`<button type="button" class="button small" data-testid="share-picture" ?disabled=${!this.#podium}
      @click=${() => this.#onTap()}>${icon(this.#isSaved ? "done" : "send")}${t(this.#isSaved ? "picture.saved" : "picture.share")}</button>`;
  }

  close() {
    clearTimeout(this.#timer);
    this.#isClosed = true;
  }

  /** @param {Podium} podium */
  #drawn(podium) {
    if (!this.#file) {
      this.#file = import("./picture.js").then(({ podiumPicture }) => podiumPicture(podium));
      this.#file.catch(() => (this.#file = undefined));
    }
    return this.#file;
  }

  async #onTap() {
    const podium = this.#podium;
    if (!podium || this.#isBusy) return;
    this.#isBusy = true;
    const file = await this.#drawn(podium).catch(() => undefined);
    if (!this.#isClosed) await (file ? this.#handOn(file, podium) : showFailure());
    this.#isBusy = false;
  }

  /** @type {(file: File, podium: Podium) => Promise<void>} */
  async #handOn(file, podium) {
    if (!canShare(file) && !inLine) {
      download(file);
      this.#isSaved = true;
      announce(t("picture.saved"));
      return redraw();
    }
    if (canShare(file) && (await share(file))) return;
    // LINE's browser can't download, and saves a picture only if its address holds the data.
    const address = await dataAddress(file);
    if (!this.#isClosed) showPicture(file, address, podium);
  }
}

const canShare = (/** @type {File} */ file) => Boolean(navigator.canShare?.({ files: [file] }));

/** Whether the share sheet opened. Closing it is no failure. */
const share = (/** @type {File} */ file) =>
  navigator.share({ files: [file] }).then(
    () => true,
    (error) => error.name === "AbortError",
  );

/** @type {(file: File) => Promise<string>} */
const dataAddress = (file) =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result));
    reader.readAsDataURL(file);
  });

/** @type {(file: File, address: string, podium: Podium) => void} */
const showPicture = (file, address, { title, rows }) => {
  const described = sentences(
    t("sentence", { text: title }),
    listed(rows.map(({ name, total }) => `${name} ${total}`)),
  );
  openDialog(
    () => t("picture.title"),
    () => html`<p>${t("picture.hold")}</p>
      <img class="podium-picture" data-testid="podium-picture" src=${address} alt=${described}>
      ${
        inLine
          ? nothing
          : html`<div class="buttons even">${button(t("share"), () => share(file), { kind: "primary" })}
            ${button(t("picture.save"), () => download(file))}</div>`
      }`,
  );
};

function showFailure() {
  return openDialog(
    () => t("picture.title"),
    () => html`<p role="alert">${t("picture.failed")}</p>`,
  );
}
