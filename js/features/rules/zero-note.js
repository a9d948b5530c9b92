// Says once that a 0 would pay under other well-known rules, and offers those for the next game (views/zeros.py).

import { html, nothing } from "lit-html";
import { BASE_IDS, base } from "../../platform/rule-sets.js";
import { readLocal, writeLocal } from "../../platform/storage/local.js";
import { changeSettings, settings } from "../../platform/storage/settings.js";
import { replaceRulesInSetups } from "../../platform/storage/setups.js";
import { likelyRules } from "../../platform/well-known.js";
import { announce } from "../../ui/announcer.js";
import { boxName } from "../../ui/box-words.js";
import { checkbox } from "../../ui/controls.js";
import { sentences, t } from "../../ui/i18n.js";
import { rulesName } from "../../ui/rules-names.js";

/**
 * @typedef {object} Offered
 * @property {string} [game] the id of the game in which it was said
 * @property {string} [rules]
 * @property {{setup: RulesSpec, padSetup: RulesSpec}} [replaced] while the offer is taken
 */

/** @type {Offered} Where storage is blocked, it is still said only once a visit. */
let unsaved = {};

/** @returns {Offered} read each time, since another tab may have said it */
const offered = () => ({ ...readLocal("localStorage", "zeroNote"), ...unsaved });

/** @param {Offered} offer */
function keep(offer) {
  unsaved = writeLocal("localStorage", "zeroNote", offer) ? {} : offer;
}

/** @implements {Addon} */
export class ZeroNote {
  /** @type {{zero: SurprisingZero, rules: string, dice: string} | undefined} What is being said, and of which dice. */
  #note;
  #turn;

  /** @param {Turn} turn */
  constructor(turn) {
    this.#turn = turn;
  }

  /** It has the status line while those dice lie there, unless another box is chosen. */
  status() {
    const { view, hand, selection } = this.#turn;
    const dice = `${view.turnCount}/${view.rollsLeft}/${view.dice ?? this.#turn.draft?.dice}`;
    const zero = hand.zeros?.find(({ box, atSight }) => (selection.chosen ? box === selection.chosen : atSight));
    if (!zero || view.lesson) return;
    if (!this.#note && !document.hidden && !offered().game) {
      const [rules] = [settings.knownRules, ...likelyRules()].filter((id) => id in zero.elsewhere);
      this.#note = { zero, rules, dice };
    }
    if (this.#note?.dice !== dice || this.#note.zero.box !== zero.box) return;
    return html`<div class="status-line on-paper zero-note" data-testid="zero-note">
      <p>${this.#words(this.#note)}</p>${this.#offer(view.isLive ? "zero.use.live" : "zero.use", this.#note.rules)}</div>`;
  }

  /** It counts as said only when it has been on screen: the coach's hint may have had the line. */
  drawn() {
    if (!this.#note || offered().game) return;
    if (!document.querySelector(".zero-note")) {
      this.#note = undefined;
      return;
    }
    keep({ game: this.#turn.view.id, rules: this.#note.rules });
    announce(sentences(this.#words(this.#note), t("zero.where")));
  }

  /** The offer stands until the rematch, for whoever rolled on at once or has changed their mind. */
  inResult() {
    const { id, isLive } = this.#turn.view;
    const { game, rules = "" } = offered();
    if (game !== id || !BASE_IDS.includes(rules)) return nothing;
    return html`<div class="remark">${this.#offer(isLive ? "zero.next.live" : "zero.next", rules)}</div>`;
  }

  rematchRules() {
    const { game, rules, replaced } = offered();
    return game === this.#turn.view.id && replaced && rules === settings.setup.rules.id ? base(rules) : undefined;
  }

  /** @param {{zero: SurprisingZero, rules: string}} note */
  #words({ zero, rules }) {
    const box = boxName(this.#turn.view.rules.spec, zero.box);
    return t("zero.note", { box, points: zero.elsewhere[rules], rules: rulesName(base(rules)) });
  }

  /** @type {(label: string, rules: string) => unknown} */
  #offer(label, rules) {
    const box = { label: t(label, { rules: rulesName(base(rules)) }), checked: Boolean(this.rematchRules()) };
    return checkbox({ ...box, testId: "use-next-game" }, (isTaken) => (isTaken ? take(rules) : takeBack()));
  }
}

/** @param {string} rules */
function take(rules) {
  const { setup, padSetup } = settings;
  keep({ ...offered(), replaced: { setup: setup.rules, padSetup: padSetup.rules } });
  // The daily game stays as it is, since friends may share it.
  replaceRulesInSetups(() => base(rules));
}

function takeBack() {
  const { replaced, ...offer } = offered();
  keep(offer);
  if (!replaced) return;
  changeSettings({
    setup: { ...settings.setup, rules: replaced.setup },
    padSetup: { ...settings.padSetup, rules: replaced.padSetup },
  });
}
