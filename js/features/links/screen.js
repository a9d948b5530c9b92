// `#/l/CODE`: reads the code, then hands over to the screen for its kind.

import { html, nothing } from "lit-html";
import { ask } from "../../platform/python/engine.js";
import { homeLink } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { setAddress, show, stillHere } from "../../ui/screen.js";
import { Task } from "../../ui/task.js";

/**
 * @param {Route} route
 * @param {(link: Link) => Promise<() => AppScreen>} screenFor
 * @returns {AppScreen}
 */
export function linkScreen({ argument }, screenFor) {
  const isHere = stillHere();
  const opening = new Task(async () => {
    const link = await ask({ op: "read_link", text: argument, now: Date.now() });
    const next = await screenFor(link);
    if (!isHere()) return;
    show(next);
    setAddress(`l/${link.code}`);
  });
  return {
    title: () => t("app.name"),
    draw: () => html`<section class="card">${opening.draw(() => nothing)}
      ${opening.error ? html`<div class="buttons">${homeLink()}</div>` : nothing}</section>`,
  };
}
