// The data screen's list of what has been set aside, from which a copy can be merged into its game.

import { html, nothing } from "lit-html";
import { ask } from "../../platform/python/engine.js";
import { isSpec, specToQuery } from "../../platform/rule-sets.js";
import * as database from "../../platform/storage/database.js";
import { onGamesChanged } from "../../platform/storage/events.js";
import { nullIfDamaged } from "../../platform/storage/set-aside.js";
import { changeThings } from "../../platform/storage/things.js";
import { button, linkButton, problem } from "../../ui/controls.js";
import { gameLine } from "../../ui/game-line.js";
import { t } from "../../ui/i18n.js";
import { basedOn } from "../../ui/rules-names.js";
import { go, stillHere } from "../../ui/screen.js";
import { Task } from "../../ui/task.js";

const PAGE = 10;

export class SetAsideList {
  #shown = PAGE;
  #items = new Task(() => load(this.#shown)).rerunOn(onGamesChanged);
  #bringing = new Task();

  draw() {
    const items = this.#items.value;
    if (!items?.count) return problem(this.#items.error);
    const more = () => {
      this.#shown *= 2;
      this.#items.run();
    };
    return html`<section class="card">
      <h2>${t("data.setAsideTitle")}</h2>
      <p data-testid="set-aside">${t("data.setAside", items)}</p>
      ${problem(this.#bringing.error)}
      <ul class="rows">${items.games.map((copy) => this.#gameRow(copy))} ${items.rules.map(rulesRow)}</ul>
      ${items.hasMore ? html`<div class="buttons">${button(t("history.more"), more)}</div>` : nothing}
    </section>`;
  }

  /** @param {{key: string, game: Saved}} copy */
  #gameRow({ key, game: { record, summary } }) {
    const use = async () => {
      if (this.#bringing.pending) return;
      const isHere = stillHere();
      await this.#bringing.run(async () => {
        await changeThings([{ kind: "games", key: summary.id, text: record }], "restore");
        await database.commit([{ store: "setAside", key }]);
      });
      if (!this.#bringing.error && isHere()) go(`game/${summary.id}`);
    };
    return html`<li class="game-row" data-testid="copy">${gameLine(summary)}
      ${button(t("data.useCopy"), use, { kind: "small", testId: "use-copy" })}</li>`;
  }
}

/** @param {RulesSpec} spec */
function rulesRow(spec) {
  return html`<li class="game-row"><span class="game-line"><bdi>${spec.name}</bdi><small>${basedOn(spec)}</small></span>
    ${linkButton(t("friends.open"), `house?${specToQuery(spec)}`, { kind: "small" })}</li>`;
}

/** @param {number} most games */
async function load(most) {
  const all = Object.entries(await database.entries("setAside")).sort((a, b) => (b[1]?.at ?? 0) - (a[1]?.at ?? 0));
  const copies = all.filter(([key]) => key.startsWith("copy/"));
  const games = [];
  for (const [key, item] of copies.slice(0, most)) {
    const game = await ask({ op: "open", record: Object(item?.value).record }).catch(nullIfDamaged);
    if (game) games.push({ key, game });
  }
  const rules = all.map(([, item]) => item?.value).filter(isSpec);
  return { count: all.length, games, rules, hasMore: copies.length > most };
}
