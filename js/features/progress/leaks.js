// The biggest leak, with one of the player's own positions, and the chart of every leak.

import { html, nothing } from "lit-html";
import { askSolved } from "../../platform/solutions/solutions.js";
import { storedRow } from "../../platform/storage/games.js";
import { moveLabel } from "../../ui/advice.js";
import { linkButton } from "../../ui/controls.js";
import { smallDice } from "../../ui/dice.js";
import { leakSentence, ruleOfThumb } from "../../ui/habits.js";
import { decimal, listed, t } from "../../ui/i18n.js";
import { compactSheet } from "../../ui/sheet.js";
import { Task } from "../../ui/task.js";

export class LeakCards {
  /** @type {Task<SlipView>} */
  #example = new Task();

  /**
   * @param {Leaks} leaks
   * @param {boolean} isPlaying whether they are those of whoever is playing, who alone has drills
   */
  draw(leaks, isPlaying) {
    const { biggest, games } = leaks;
    if (!games) return nothing;
    if (!biggest) {
      return html`<section class="card" data-testid="no-leak"><h2>${t("leak.none")}</h2>
        <p>${t("leak.noneAbout", { count: games })}</p></section>`;
    }
    const { game, ...place } = biggest.example;
    this.#example.follow(biggest.example, async () =>
      askSolved({ op: "slip", record: (await storedRow(game)).record, ...place }, { solve: false }),
    );
    return html`<section class="card biggest-leak">
        <h2>${t("leak.biggest", { theme: t(`theme.${biggest.theme}`) })}</h2>
        ${leakSentence(biggest)}
        ${this.#example.pending ? html`<div class="slip waits"></div>` : this.#example.draw((slip) => example(slip, game))}
        ${ruleOfThumb(biggest)}
        ${isPlaying ? html`<div class="buttons even">${linkButton(t("leak.practise"), "practice", { kind: "primary", testId: "to-drills" })}</div>` : nothing}
      </section>
      ${chart(leaks)}`;
  }
}

/**
 * @param {SlipView} slip
 * @param {string} game
 */
function example({ rules, position, round, made, best, cost }, game) {
  return html`<figure class="slip" data-testid="slip">
    <figcaption>${t("leak.example", { round })} · ${t("rerollsLeft", { count: position.rerolls })}</figcaption>
    ${smallDice(position.dice)}
    <dl>
      <div><dt>${t("leak.made")}</dt><dd>${moveLabel(made, rules)}</dd><dd class="cost">${decimal(-cost)}</dd></div>
      <div><dt>${t("leak.better")}</dt><dd>${moveLabel(best, rules)}</dd></div>
    </dl>
    <details><summary>${t("leak.sheet")}</summary>
      ${compactSheet(rules, position.sheet, { marks: {} })}
      ${linkButton(t("review"), `review/${game}`, { kind: "small" })}
    </details>
  </figure>`;
}

/** @param {Leaks} view */
function chart({ leaks, games, loss }) {
  const most = Math.max(...leaks.flatMap(({ bars }) => bars));
  const bar = (/** @type {number} */ points) => html`<span .style=${`height: ${(100 * points) / most}%`}></span>`;
  const row = (
    /** @type {Leak} */ { theme, points, bars, trend },
  ) => html`<li data-testid="leak" data-theme-name=${theme} data-trend=${trend ?? nothing}>
    <span class="two-lines">${t(`theme.${theme}`)}<small>${trend ? t(`leak.${trend}`) : nothing}</small></span>
    ${bars.length ? html`<span class="bars" role="img" aria-label=${t("leak.bars", { points: listed(bars) })}>${bars.map(bar)}</span>` : nothing}
    <b>${decimal(points)}</b></li>`;
  return html`<section class="card leak-chart" data-testid="leaks">
    <h2>${t("leak.all", { points: decimal(loss) })}</h2>
    <ul>${leaks.map(row)}</ul>
    <p class="note">${t(leaks[0].bars.length ? "leak.chartAbout" : "leak.fewGames", { count: games })}</p>
  </section>`;
}
