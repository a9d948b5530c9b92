// The names that this device has seen, to tap in place of typing. They come from the games themselves, so they
// follow every rename, import and deletion. The forms offer them before Python has started.

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { myTables } from "../platform/storage/live-tables.js";
import { settings } from "../platform/storage/settings.js";
import { allSummaries } from "../platform/storage/summaries.js";
import { redrawing } from "../ui/controls.js";
import { t } from "../ui/i18n.js";
import { Task } from "../ui/task.js";

const MOST_OFFERED = 8;

export class KnownNames {
  #played = new Task(async () => {
    const people = (await allSummaries()).flatMap(({ players }) => players.filter(({ computer }) => !computer));
    const latestSpellings = new Map(people.toReversed().map(({ key, name }) => [key, name]));
    const atTables = (await myTables()).flatMap(({ summary }) => summary.names);
    return [...new Set([...people.map(({ key }) => latestSpellings.get(key) ?? ""), ...atTables])];
  });

  /**
   * @param {string[]} taken those already in the form
   * @param {(name: string) => unknown} onPick
   */
  draw(taken, onPick) {
    const seated = [settings.setup, settings.padSetup].flatMap(({ players }) =>
      players.filter(({ computer }) => !computer),
    );
    const all = new Set([settings.myName, ...seated.map(({ name }) => name), ...(this.#played.value ?? [])]);
    const names = [...all]
      .filter((name) => name && !taken.some((other) => other.trim() === name))
      .slice(0, MOST_OFFERED);
    if (!names.length) return nothing;
    const one = (/** @type {string} */ name) =>
      html`<button type="button" data-testid="known-name" @click=${redrawing(() => onPick(name))}><bdi>${name}</bdi></button>`;
    return html`<div class="known-names" role="group" aria-label=${t("names.known")}>${repeat(names, (name) => name, one)}</div>`;
  }
}
