// The two ways to a live table: `#/live/new?rules=…&name=…` founds one, and `#/live/CODE` opens it from then on.

import { html } from "lit-html";
import { failure, waitingCard } from "../../game/screen.js";
import { linkWord, plainName } from "../../platform/link-text.js";
import { hasCipher, makeKey, publicHalf } from "../../platform/mqtt/cipher.js";
import { ask, Refusal } from "../../platform/python/engine.js";
import { specFromQuery } from "../../platform/rule-sets.js";
import { keepTable } from "../../platform/storage/live-tables.js";
import { settings } from "../../platform/storage/settings.js";
import { t } from "../../ui/i18n.js";
import { invitedBy } from "../../ui/invited.js";
import { setAddress, show, stillHere } from "../../ui/screen.js";
import { Task } from "../../ui/task.js";
import { lineAdvice } from "../../widgets/storage-notices.js";
import { NameForm } from "./name-form.js";
import { Room } from "./room.js";
import { tableScreen } from "./table-screen.js";

/** @type {ScreenForRoute} */
export function liveScreen({ argument, query }) {
  if (["", "new"].includes(linkWord(argument))) return foundingScreen(query);
  const isHere = stillHere();
  const opening = new Task(async () => {
    checkSecure();
    const key = await makeKey();
    const opened = await ask({ op: "live_open", code: argument, key: publicHalf(key), now: Date.now() });
    const [row, { offer }] = [await keepTable(opened, key), opened];
    if (!isHere()) return;
    // A reload must not ask again. Any other address stays whole, since a chat's browser may hand it to another.
    const wantsRematch = query.has("rematch");
    if (wantsRematch) setAddress(`live/${row.code}`);
    show(() => tableScreen(new Room(row, { code: argument, offer }), { isOffered: Boolean(offer), wantsRematch }));
  });
  return { title: () => t("live"), draw: () => (opening.error ? failure(opening.error) : waitingCard()) };
}

/** @param {URLSearchParams} query */
function foundingScreen(query) {
  // Here `name` is the host's, where other routes have the rules'.
  const name = plainName(query.get("name") ?? "");
  query.delete("name");
  const isHere = stillHere();
  const form = new NameForm(name || undefined);
  /** @type {import("./name-form.js").Use} */
  const found = async (who) => {
    const [rules, key] = [specFromQuery(query, settings.setup.rules), await makeKey()];
    const opened = await ask({ op: "live_new", rules, ...who, key: publicHalf(key), now: Date.now() });
    const row = await keepTable(opened, key);
    if (!isHere()) return;
    setAddress(`live/${row.code}`);
    show(() => tableScreen(new Room(row, {}), {}));
  };
  const checking = new Task(async () => {
    checkSecure();
    if (name) await form.send(found);
  });
  const asking = () => html`<section class="card">${invitedBy(t("live.pitch"))}<p>${t("live.about")}</p>
    ${form.draw(t("live.open"), found)} ${lineAdvice("live.inLine", "live/new")}</section>`;
  return {
    title: () => t("live"),
    draw: () => (checking.error ? failure(checking.error) : checking.pending ? waitingCard() : asking()),
  };
}

function checkSecure() {
  if (!hasCipher()) throw new Refusal("live_insecure");
}
