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

export class MyTables {
  #rows = new Task(myTables);
  #forgetting = new Task();
  close = onGamesChanged(() => this.#rows.run());

  draw() {
    const rows = this.#rows.value;
    if (!rows?.length) return nothing;
    return html`<section class="my-tables" aria-labelledby="my-tables">
      <h2 id="my-tables">${t("live.myTables")} <small>${t("live.asLastSeen")}</small></h2>
      <ul>${rows.map((row) => this.#row(row))}</ul>
      ${problem(this.#forgetting.error)}
    </section>`;
  }

  /** @param {LiveRow} row */
  #row(row) {
    const { names, rules, phase, myTurn, awaited } = row.summary;
    const turn = myTurn
      ? t("live.yourTurn")
      : phase === "lobby"
        ? t("live.notStarted")
        : t("live.turnOf", { name: awaited });
    const facts = [rules && rulesName(rules), phase === "playing" && t("game.round", row.summary)].filter(Boolean);
    return html`<li class=${myTurn || row.unsent ? "due" : ""} data-testid="my-table">
      <a href="#/live/${row.code}"><span><bdi>${listed(names)}</bdi></span><b>${row.unsent ? t("live.openToSend") : turn}</b>
        <small>${facts.join(" · ")}</small></a>
      ${iconButton("close", t("live.forget"), () => this.#forget(row), { testId: "forget" })}
    </li>`;
  }

  /** @param {LiveRow} row */
  async #forget({ id, summary }) {
    const body = () => t("live.forget.about", { names: listed(summary.names) });
    if (!(await confirmFirst({ title: () => t("live.forget"), body, yes: () => t("delete") }))) return;
    await this.#forgetting.run(() => forgetTable(id));
    await this.#rows.run();
    redrawAndFocus("h1");
  }
}
