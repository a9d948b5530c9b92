// A place to paste a link, for a Home Screen app, which a chat's links don't open.

import { html } from "lit-html";
import { ask } from "../../platform/python/engine.js";
import { fragmentIn, parseAddress } from "../../ui/addresses.js";
import { problem, textField } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { go, stillHere } from "../../ui/screen.js";
import { Task } from "../../ui/task.js";

export function pasteBox() {
  let pasted = "";
  const opening = new Task();
  const open = async () => {
    const isHere = stillHere();
    const fragment = fragmentIn(pasted);
    const [site, routeName] = [location.host + location.pathname, parseAddress(fragment ?? "").name];
    const route = await ask({ op: "pasted_route", text: pasted, site, fragment, routeName });
    if (isHere()) go(route);
  };
  return () => html`<form class="card" @submit=${opening.onSubmit(open)}>
    <div class="inline-form">
      ${textField({ label: t("friends.paste"), value: pasted, testId: "paste-link" }, (text) => (pasted = text))}
      <button class="button" data-testid="open-link" ?disabled=${!pasted.trim()}>${t("friends.open")}</button>
    </div>
    ${problem(opening.error)}
  </form>`;
}
