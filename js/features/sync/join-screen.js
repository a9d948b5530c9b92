// `#/sync/CODE`: where another device's link leads. Nothing connects until Join is pressed.

import { html, nothing } from "lit-html";
import { myTables } from "../../platform/storage/live-tables.js";
import { button, linkButton, problem } from "../../ui/controls.js";
import { redrawAndFocus } from "../../ui/draw.js";
import { t } from "../../ui/i18n.js";
import { invitedBy } from "../../ui/invited.js";
import { go, stillHere } from "../../ui/screen.js";
import { Task } from "../../ui/task.js";
import { lineAdvice } from "../../widgets/storage-notices.js";
import { newKey, noteWish, readLink } from "./book.js";
import { moveChoice, SyncPanel } from "./panel.js";

/** @type {ScreenForRoute} */
export function joinScreen({ argument }) {
  const isHere = stillHere();
  const panel = new SyncPanel({ leave: () => go("", { replace: true }) });
  const [joining, tables] = [new Task(), new Task(myTables)];
  const link = new Task(async () => {
    const read = await readLink(`#/sync/${argument}`);
    if (read.standing === "joining" && isHere()) panel.start();
    return read;
  });
  let moving = false;

  const join = async (/** @type {string} */ code) => {
    await noteWish({ to: "join", code, privateKey: await newKey(), moving });
    if (!isHere()) return;
    panel.start();
    redrawAndFocus("h1");
  };
  const toData = () => html`<div class="buttons">${linkButton(t("data"), "data", { kind: "primary" })}</div>`;
  const offer = (/** @type {SyncLink} */ { code, standing }) => {
    if (standing === "own" || standing === "used")
      return html`<p role="alert" data-testid="sync-refusal" data-why=${standing}>${t(`sync.link.${standing}`)}</p>${toData()}`;
    return html`${invitedBy(t("sync.join.title"))}
      <p>${t("sync.join.about")}</p>
      ${lineAdvice("sync.join.inLine", `sync/${code}`)}
      ${tables.value?.length ? moveChoice(moving, (checked) => (moving = checked)) : nothing}
      <div class="buttons even">${button(t("sync.join"), () => joining.pending || joining.run(() => join(code)), { kind: "primary", testId: "join" })}</div>
      ${problem(joining.error)}
      <p class="note">${t("sync.privacy")}</p>`;
  };
  return {
    title: () => t("sync"),
    draw: () => html`<section class="card sync">${panel.isShowing ? panel.draw() : link.draw(offer)}
      ${link.error ? toData() : nothing}</section>`,
  };
}
