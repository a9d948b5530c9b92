// A blank sheet, or a finished game, laid out for one page of paper.

import { html, nothing } from "lit-html";
import { describeLeaving, narrate } from "../../game/narration.js";
import { linkWord } from "../../platform/link-text.js";
import { ask } from "../../platform/python/engine.js";
import { specFromQuery, specToQuery } from "../../platform/rule-sets.js";
import { openGame } from "../../platform/storage/games.js";
import { settings } from "../../platform/storage/settings.js";
import { catalog } from "../../release.js";
import { button, scrolling, select } from "../../ui/controls.js";
import { formatDate, sentences, t } from "../../ui/i18n.js";
import { rulesName } from "../../ui/rules-names.js";
import { setAddress } from "../../ui/screen.js";
import { Task } from "../../ui/task.js";
import { say } from "../../ui/wording.js";
import { RulesPicker } from "../../widgets/rules-picker.js";
import { lineAdvice } from "../../widgets/storage-notices.js";
import { printedScorecard } from "./printed-scorecard.js";

const USUAL_COLUMNS = 4;

/** @type {ScreenForRoute} */
export function printScreen({ argument, query }) {
  const { options, paper } = argument ? playedGame(argument) : blankSheet(query);
  return {
    title: () => t("print"),
    layout: () => "reading printing",
    draw: () => html`<section class="card">
        ${options()}
        <div class="buttons">${button(t("print.now"), () => print(), { kind: "primary", testId: "print" })}</div>
        ${lineAdvice(argument ? "line.printGame" : "line.print", argument ? "" : location.hash.slice(2))}
        <p class="note">${t("print.note")}</p>
      </section>
      ${scrolling(t("print.preview"), html`<div class="paper" data-testid="paper">${paper()}</div>`)}`,
  };
}

/** @param {string} id */
function playedGame(id) {
  const game = new Task(() => openGame(id));
  return {
    options: () => nothing,
    paper: () =>
      game.draw(({ view, summary }) => page(view.rules, view.players, formatDate(summary.updated), outcome(view))),
  };
}

/** @param {GameView} view */
function outcome(view) {
  // Paper has no tooltip to explain the marks by the names.
  const leavers = view.players.filter(({ cutShort }) => cutShort).map(describeLeaving);
  return sentences(...leavers, view.over && narrate(view.outcome, view));
}

/** @param {URLSearchParams} query */
function blankSheet(query) {
  const counts = Array.from({ length: catalog.maxPadPlayers }, (_, index) => index + 1);
  let spec = specFromQuery(query, settings.padSetup.rules);
  let columns = counts.find((count) => count === Number(linkWord(query.get("players") ?? ""))) ?? USUAL_COLUMNS;
  const picker = new RulesPicker();
  const rules = new Task(() => ask({ op: "rules_page", rules: spec }));
  const remember = () => setAddress(`print?${specToQuery(spec)}&players=${columns}`);
  const options = counts.map((count) => [String(count), String(count)]);
  return {
    options: () => html`<div class="inline-form">
      ${picker.draw(spec, (chosen) => {
        spec = chosen;
        rules.run();
        remember();
      })}
      ${select({ label: t("setup.players"), options, value: String(columns), testId: "columns" }, (count) => {
        columns = Number(count);
        remember();
      })}
    </div>`,
    paper: () =>
      rules.draw((loaded) => page(loaded.rules, Array(columns).fill(null), t("print.date"), say(loaded.footnote))),
  };
}

/**
 * @param {Rules} rules
 * @param {(Player | null)[]} players
 * @param {string} date
 * @param {string} foot
 */
function page(rules, players, date, foot) {
  return html`<div class="paper-head"><h2><bdi>${rulesName(rules.spec)}</bdi></h2><span>${date}</span></div>
    ${printedScorecard(rules, players)}
    <p class="paper-foot">${foot} <b>${t("app.name")} ${t("app.otherName")}</b></p>`;
}
