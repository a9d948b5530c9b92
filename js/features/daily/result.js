// A finished daily game: its score, its grid and the text to share.

import { html, nothing } from "lit-html";
import { base } from "../../platform/rule-sets.js";
import { askSolved } from "../../platform/solutions/solutions.js";
import { nullIfDamaged } from "../../platform/storage/set-aside.js";
import { linkButton, problem } from "../../ui/controls.js";
import { formatDate, listed, t } from "../../ui/i18n.js";
import { flame } from "../../ui/icons.js";
import { rulesName } from "../../ui/rules-names.js";
import { shareControls } from "../../ui/share.js";
import { Task } from "../../ui/task.js";
import { chainInWords } from "./chain.js";
import { loadDay, recordOf } from "./days.js";
import { Signature } from "./signature.js";

/** @typedef {{perfect: number, grid: Grid | null}} Analysis The score is shown while this waits for a solved table. */

/** Their shapes are drawn in index.html. */
const GRADES = ["best", "close", "costly"];

export class DailyResult {
  /** @type {Task<Analysis>} */
  #analysis = new Task();
  #attemptId = "";
  /** A day's score outlives its game. */
  hasGame = false;
  #signature;

  /** @param {() => Promise<unknown>} reload */
  constructor(reload) {
    this.#signature = new Signature(reload);
  }

  /** @param {Attempt} attempt */
  async load({ id, rules, date }) {
    const record = await recordOf(id);
    if (id === this.#attemptId && this.hasGame === Boolean(record)) return;
    this.hasGame = Boolean(record);
    if (id !== this.#attemptId) this.#analysis.clear();
    this.#attemptId = id;
    this.#analysis.run(async () => ({
      perfect: await askSolved({ op: "daily_perfect", rules, date }),
      // A damaged game is reported when it is opened; here it just has no grid.
      grid: record ? await askSolved({ op: "daily_grid", record }).catch(nullIfDamaged) : null,
    }));
  }

  /**
   * @param {Attempt} attempt
   * @param {Pick<Day, "streak" | "table">} day
   * @param {ChainMessage} chain
   */
  draw({ date, rules, total }, { streak, table }, chain) {
    const own = table.find(({ role }) => role === "own");
    const { perfect, grid } = this.#analysis.value ?? {};
    const text = [
      t("daily.text", { date: formatDate(date), rules: rulesName(base(rules)) }),
      t(perfect === undefined ? "daily.textScore" : "daily.textScores", { total, perfect }),
      ...(grid ? [grid.text] : []),
      t("daily.textStreak", { count: streak }),
      ...chainInWords(chain, rules),
    ].join("\n");
    return html`<dl class="daily-scores">
        <div><dt>${t("daily.yours")}</dt><dd data-testid="daily-total">${total}</dd></div>
        <div><dt>${t("daily.perfect")}</dt><dd data-testid="perfect-total">${perfect ?? "–"}</dd></div>
      </dl>
      ${grid ? drawGrid(grid) : this.#withoutGrid()}
      ${own && table.length > 1 ? html`<p class="daily-place" data-testid="daily-place"><b>${t("daily.place", { place: own.place, count: table.length })}</b> ${t("daily.passOn")}</p>` : nothing}
      ${this.#signature.draw()}
      <fieldset class="daily-share" ?disabled=${this.#signature.isHalfDone}>${this.#signature.isSaving ? nothing : shareControls(text, { text })}</fieldset>`;
  }

  #withoutGrid() {
    const { error, pending } = this.#analysis;
    if (error) return problem(error, { retry: () => this.#analysis.run() });
    if (!this.hasGame) return html`<p class="note" data-testid="no-grid">${t("daily.noGrid")}</p>`;
    // Holds the grid's place, so that the buttons don't move from under a finger.
    return pending ? html`<div class="daily-grid"></div>` : nothing;
  }
}

/** @param {Grid} grid */
function marks({ rows }) {
  const inWords = t("daily.grid", { grades: listed(rows.flat().map((grade) => t(`daily.grade.${grade}`))) });
  return html`<div class="daily-marks" role="img" aria-label=${inWords} data-testid="daily-grid">${rows.map((row) => html`<div>${row.map(mark)}</div>`)}</div>`;
}

/** @param {Grid} grid */
function drawGrid(grid) {
  return html`<figure class="daily-grid">${marks(grid)}
    <figcaption><span>${t("daily.legend")}</span>
      ${GRADES.map((grade) => html`<span>${mark(grade)}${t(`daily.grade.${grade}`)}</span>`)}</figcaption>
  </figure>`;
}

/** @param {string} grade */
function mark(grade) {
  return html`<svg class="daily-mark" data-grade=${grade} viewBox="0 0 24 24" aria-hidden="true"><use href="#grade-${grade}"></use></svg>`;
}

/** @type {AddonForGame} */
export function dailyOnResult({ session }) {
  /** @type {Task<Grid>} */
  const grid = new Task();
  /** @type {Task<Pick<Day, "streak">>} */
  const day = new Task();
  session.watch(() => {
    const { view, record } = session;
    if (!view?.over || !view.daily) return;
    grid.follow(record, () => askSolved({ op: "daily_grid", record }));
    day.follow(record, () => loadDay({ rules: view.rules.spec.id, date: null }));
  });
  return {
    // A grid that can't be had just now says why on the day's own screen.
    inResult({ daily }) {
      const streak = day.value?.streak;
      return daily && !grid.error
        ? html`<div class="daily-on-result">${grid.value ? marks(grid.value) : nothing}
          ${streak ? html`<p data-testid="result-streak">${flame()}${t("daily.days", { count: streak })}</p>` : nothing}</div>`
        : nothing;
    },
    firstSteps({ daily, rules }) {
      const route = `daily?rules=${rules.spec.id}&date=${daily}`;
      return daily ? [(kind) => linkButton(t("result.shareDaily"), route, { kind, testId: "daily-result" })] : [];
    },
  };
}
