// The way round when the devices can't reach each other: the export, through the share sheet.

import { html, nothing } from "lit-html";
import { exportFiles } from "../../platform/storage/exporting.js";
import { button, problem } from "../../ui/controls.js";
import { download } from "../../ui/download.js";
import { sentences, t } from "../../ui/i18n.js";
import { Task } from "../../ui/task.js";

/** @typedef {{files: File[], whole: boolean, outcome: "shared" | "saved" | "needs a tap"}} Offered */

export function fileOffer() {
  /** @type {Task<Offered>} */
  const sending = new Task();
  const send = () => {
    const ready = sending.value?.outcome === "needs a tap" ? sending.value : undefined;
    sending.run(async () => {
      const { files, whole } = ready ?? (await exportFiles());
      return { files, whole, outcome: await share(files, Boolean(ready)) };
    });
  };
  return () => {
    const { outcome, whole = true } = sending.value ?? {};
    const label = t(outcome === "needs a tap" ? "sync.file.ready" : "sync.file");
    const note = sentences(outcome === "saved" && t("sync.file.saved"), !whole && t("data.partial"));
    return html`<p>${t("sync.file.about")}</p>
      <div class="buttons">${button(label, send, { kind: "primary", testId: "share-file", disabled: sending.pending })}
        <span role="status">${note || nothing}</span></div>
      ${problem(sending.error)}`;
  };
}

/** @type {(files: File[], isSecondTry: boolean) => Promise<Offered["outcome"]>} */
async function share(files, isSecondTry) {
  // Chrome's share sheet refuses JSON, and an import reads a file of any name.
  const asText = files.map((file) => new File([file], file.name.replace(/\.json$/, ".txt"), { type: "text/plain" }));
  try {
    if (navigator.canShare?.({ files: asText }) ?? "share" in navigator) {
      await navigator.share({ files: asText });
      return "shared";
    }
  } catch (error) {
    const { name } = Object(error);
    // Closing the share sheet is no failure.
    if (name === "AbortError") return "shared";
    // The sheet opens only just after a tap, and a long history takes longer than that to export.
    if (name === "NotAllowedError" && !isSecondTry) return "needs a tap";
  }
  for (const file of files) download(file);
  return "saved";
}
