// Asking which version of an entry is right, when two devices changed it.

import { html } from "lit-html";
import { ask } from "../platform/python/engine.js";
import { storedRow } from "../platform/storage/games.js";
import { changeThings } from "../platform/storage/things.js";
import { announce } from "../ui/announcer.js";
import { boxName } from "../ui/box-words.js";
import { button, problem } from "../ui/controls.js";
import { redraw, rescueFocus } from "../ui/draw.js";
import { listed, t } from "../ui/i18n.js";
import { playerName } from "../ui/players.js";
import { Task } from "../ui/task.js";

/** @typedef {{id: string, players: Who[], rules: RulesSpec}} Disputed */

export class Disputes {
  #settling = new Task();
  #onSettled;

  /** @param {() => unknown} onSettled */
  constructor(onSettled = () => {}) {
    this.#onSettled = onSettled;
  }

  /** @type {(game: Disputed, disputes: Dispute[]) => unknown} */
  draw(game, disputes) {
    const one = (/** @type {Dispute} */ { entry, seat, round, options }) => {
      const question =
        seat === null ? t("dispute.game") : t("dispute.entry", { name: playerName(game.players[seat]), round });
      const choose = (/** @type {DisputedVersion} */ option, /** @type {number} */ index) =>
        button(
          index ? inWords(option, game) : t("dispute.inUse", { text: inWords(option, game) }),
          () => this.#settle(game.id, entry, option),
          { kind: "small", testId: "settle" },
        );
      return html`<div class="dispute" role="group" aria-label=${question} data-testid="dispute"><p>${question}</p>
        <div class="buttons">${options.map(choose)}</div></div>`;
    };
    return html`${disputes.map(one)} ${problem(this.#settling.error, { spec: game.rules })}`;
  }

  /** @type {(id: string, entry: DisputedEntry, option: DisputedVersion) => Promise<void>} */
  async #settle(id, entry, { moves }) {
    if (this.#settling.pending) return;
    await this.#settling.run(async () => {
      try {
        const { record } = await storedRow(id);
        await changeThings([await ask({ op: "settle", record, entry, moves, now: Date.now() })]);
        announce(t("dispute.settled"));
      } finally {
        await this.#onSettled();
      }
    });
    redraw(rescueFocus);
  }
}

/** @type {(option: DisputedVersion, game: Disputed) => string} */
function inWords({ box, dice, points, totals, round }, { rules }) {
  if (totals) return t(round ? "dispute.unfinished" : "dispute.finished", { round, totals: listed(totals) });
  return box ? t("labelled", { label: boxName(rules, box), text: points ?? dice?.join(" ") }) : t("dispute.nothing");
}
