// Syncing, on `#/data`: the remembered devices, and a link for a new one. `#/data?sync` goes on with what was asked for.

import { html, nothing } from "lit-html";
import { onGamesChanged } from "../../platform/storage/events.js";
import { myTables } from "../../platform/storage/live-tables.js";
import { button, problem, textField } from "../../ui/controls.js";
import { confirmFirst } from "../../ui/dialog.js";
import { redrawAndFocus } from "../../ui/draw.js";
import { formatDate, sentences, t } from "../../ui/i18n.js";
import { go, stillHere } from "../../ui/screen.js";
import { Task } from "../../ui/task.js";
import { endPair, newKey, noteWish, readLink, storedPairs } from "./book.js";
import { deviceName, moveChoice, SyncPanel } from "./panel.js";
import { leavingSeats, settleSeats } from "./seats.js";

/** @typedef {SyncPairView & {leaving: string[]}} Pair `leaving` has the handovers that it hasn't confirmed. */

/** @param {Route} route */
export function syncCard({ query }) {
  const isHere = stillHere();
  const acting = new Task();
  const known = new Task(load).rerunOn(onGamesChanged);
  /** @type {Map<string, boolean>} By pair, where the player has chosen. */
  const moving = new Map();
  let pasted = "";

  const act = (/** @type {() => Promise<unknown>} */ work) => acting.pending || acting.run(work);
  const begin = (/** @type {() => Promise<SyncWish>} */ wish) =>
    act(async () => {
      panel.stop();
      await noteWish(await wish());
      if (!isHere()) return;
      if (query.has("sync")) panel.start();
      else go("data?sync");
    });
  const invite = () => begin(async () => ({ to: "invite", privateKey: await newKey() }));
  const panel = new SyncPanel({ invite, leave: () => go("data", { replace: true }) });
  if (query.has("sync")) panel.start();

  const open = async () => {
    const { code } = await readLink(pasted);
    if (isHere()) go(`sync/${code}`);
  };
  const end = async (/** @type {Pair} */ { id, device, leaving }) => {
    const title = () => t("sync.end.title", { device: deviceName(device) });
    const body = () => sentences(t("sync.end.about"), leaving.length && t("sync.end.seats"));
    if (!(await confirmFirst({ title, body, yes: () => t("sync.end") }))) return;
    await act(async () => {
      await settleSeats(leaving, leaving);
      await endPair(id);
    });
    redrawAndFocus("h1");
  };
  const pairRow = (/** @type {Pair} */ pair) => {
    const isMoving = moving.get(pair.id) ?? pair.moving;
    const call = () => begin(async () => ({ to: "call", pair: pair.id, moving: isMoving }));
    return html`<li data-testid="pair">
      <p><b>${deviceName(pair.device)}</b><small>${standing(pair)}</small></p>
      <div class="buttons">${pair.endedThere ? nothing : button(t("sync"), call, { kind: "primary", testId: "sync-again" })}
        ${button(t("sync.end"), () => end(pair), { kind: "plain", testId: "unpair" })}</div>
      ${known.value?.hasSeats && !pair.endedThere ? moveChoice(isMoving, (checked) => moving.set(pair.id, checked)) : nothing}
    </li>`;
  };
  const offer = (/** @type {Pair[]} */ pairs) => html`<h2>${t("sync.title")}</h2>
    ${pairs.length ? html`<ul class="sync-pairs" aria-label=${t("sync.pairs")}>${pairs.map(pairRow)}</ul>` : html`<p>${t("sync.about")}</p>`}
    <div class="buttons">${button(t("sync.connect"), invite, { kind: pairs.length ? "" : "primary", testId: "sync" })}</div>
    <form class="inline-form" @submit=${acting.onSubmit(open)}>
      ${textField({ label: t("sync.paste"), placeholder: t("sync.paste.here"), value: pasted, testId: "sync-link" }, (text) => (pasted = text))}
      <button class="button" data-testid="open-sync-link">${t("sync.paste.open")}</button>
    </form>
    ${problem(acting.error)}`;

  return () =>
    html`<section class="card sync">${panel.isShowing ? panel.draw() : offer(known.value?.pairs ?? [])}</section>`;
}

async function load() {
  const withSeats = async (/** @type {SyncPairView} */ pair) => ({
    ...pair,
    leaving: (await leavingSeats(pair.device.id)).map(({ handover }) => handover),
  });
  return { pairs: await Promise.all((await storedPairs()).map(withSeats)), hasSeats: (await myTables()).length > 0 };
}

/** @param {Pair} pair */
function standing({ endedThere, leaving, synced }) {
  if (endedThere) return t("sync.endedThere");
  if (leaving.length) return t("sync.leaving", { count: leaving.length });
  return synced ? t("sync.last", { when: formatDate(synced, true) }) : t("sync.unfinished");
}
