// A game as text, to paste into a chat or at #/paste.

import { html } from "lit-html";
import { ask } from "../platform/python/engine.js";
import { directory } from "../platform/storage/directory.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { t } from "../ui/i18n.js";
import { shareControls } from "../ui/share.js";
import { Task } from "../ui/task.js";

/**
 * A button.
 * @param {string} record
 */
export function copyAsText(record, { kind = "on-felt" } = {}) {
  const open = () => {
    const written = new Task(() => ask({ op: "write_game_text", record, people: directory() }));
    const body = () => html`<p>${t("paste.copy.about")}</p>${written.draw((text) => shareControls(text, { text }))}`;
    return openDialog(() => t("paste.copy"), body);
  };
  return button(t("paste.copy"), open, { kind, testId: "copy-as-text" });
}
