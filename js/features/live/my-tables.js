// The home screen's list of live tables. It shows them as they were last seen, and connects to nothing.

import { html, nothing } from "lit-html";
import { onGamesChanged } from "../../platform/storage/events.js";
import { forgetTable, myTables } from "../../platform/storage/live-tables.js";
import { iconButton, problem } from "../../ui/controls.js";
import { confirmFirst } from "../../ui/dialog.js";
import { redrawAndFocus } from "../../ui/draw.js";
import { listed, t } from "../../ui/i18n.js";
import { rulesName } from "../../ui/rules-names.js";
import { Task } from "../../ui/task.js";

export function myTablesCard() {
  const rows = new Task(myTables).rerunOn(onGamesChanged);
  const forgetting = new Task();

  const forget = async (/** @type {LiveRow} */ { id, summary }) => {
    const body = () => t("live.forget.about", { names: listed(summary.names) });
    if (!(await confirmFirst({ title: () => t("live.forget"), body, yes: () => t("delete") }))) return;
    await forgetting.run(() => forgetTable(id));
    await rows.run();
    redrawAndFocus("h1");
  };
  const item = (/** @type {LiveRow} */ row) => {
    const { names, rules, phase, myTurn, awaited } = row.summary;
    const notMine = phase === "lobby" ? t("live.notStarted") : t("live.turnOf", { name: awaited });
    const turn = myTurn ? t("live.yourTurn") : notMine;
    const facts = [rules && rulesName(rules), phase === "playing" && t("game.round", row.summary)].filter(Boolean);
    return html`<li class=${myTurn || row.unsent ? "due" : ""} data-testid="my-table">
      <a href="#/live/${row.code}"><span><bdi>${listed(names)}</bdi></span><b>${row.unsent ? t("live.openToSend") : turn}</b>
        <small>${facts.join(" · ")}</small></a>
      ${iconButton("close", t("live.forget"), () => forget(row), { testId: "forget" })}
    </li>`;
  };
  return () => {
    if (!rows.value?.length) return nothing;
    return html`<section class="my-tables" aria-labelledby="my-tables">
      <h2 id="my-tables">${t("live.myTables")} <small>${t("live.asLastSeen")}</small></h2>
      <ul>${rows.value.map(item)}</ul>
      ${problem(forgetting.error)}
    </section>`;
  };
}
