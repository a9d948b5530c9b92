// A day's dice: the same for everyone. Each built-in rule set has its own.

import { html, nothing } from "lit-html";
import { startGame } from "../../game/screen.js";
import { onNewDay, today, watchClock } from "../../platform/clock.js";
import { linkWord } from "../../platform/link-text.js";
import { BUILT_IN, base, specFromQuery } from "../../platform/rule-sets.js";
import { me } from "../../platform/storage/directory.js";
import { onGamesChanged } from "../../platform/storage/events.js";
import { usualRulesId } from "../../platform/storage/settings.js";
import { button, linkButton, remark } from "../../ui/controls.js";
import { face } from "../../ui/dice.js";
import { redraw } from "../../ui/draw.js";
import { formatDate, t } from "../../ui/i18n.js";
import { flame } from "../../ui/icons.js";
import { rulesName } from "../../ui/rules-names.js";
import { onLeaving, setAddress, stillHere } from "../../ui/screen.js";
import { Task } from "../../ui/task.js";
import { ResultRemover } from "../../widgets/result-remover.js";
import { RulesPicker } from "../../widgets/rules-picker.js";
import { lineAdvice } from "../../widgets/storage-notices.js";
import { whoPlays } from "../../widgets/who-plays.js";
import { calendar } from "./calendar.js";
import { makeChain, takeChain } from "./chain.js";
import { loadDay } from "./days.js";
import { DailyResult } from "./result.js";
import { dayTable } from "./table.js";

/** @typedef {Day & {chain: ChainMessage | null}} Shown It has a chain once the day's game is finished. */

// Decoration, and the same every day.
const SHOWN_FACES = [2, 4, 1, 5, 3];

const routeOf = (/** @type {string} */ rulesId) => `daily?rules=${rulesId}`;

/** @type {ScreenForRoute} */
export function dailyScreen({ query }) {
  const asked = specFromQuery(query, base(usualRulesId())).id;
  return screenFor(BUILT_IN.has(asked) ? asked : usualRulesId(), linkWord(query.get("date") ?? "") || null);
}

/** @param {ChainLink} link */
export async function openChain(link) {
  await takeChain(link);
  return () => screenFor(link.rules, link.date, `l/${link.code}`);
}

/**
 * @param {string} rulesId
 * @param {string | null} date another day than today; with none, the screen follows the date
 * @param {string} [link] the route of the chain that led here. It stays the address, and its day stays on screen.
 * @returns {AppScreen}
 */
function screenFor(rulesId, date, link) {
  const isHere = stillHere();
  let monthsTurned = 0;
  const remover = new ResultRemover();
  const picker = new RulesPicker({ shortcut: false, own: false });
  /** @type {DailyResult} */
  const result = new DailyResult(() => day.run());
  const day = new Task(async () => {
    const rules = rulesId;
    const loaded = await loadDay({ rules, date, monthsTurned });
    if (date && !link && (loaded.date !== date || date === loaded.today)) {
      date = null;
      if (isHere()) setAddress(routeOf(rulesId));
    }
    if (!loaded.attempt || loaded.state !== "finished") return { ...loaded, chain: null };
    const chain = await makeChain(loaded, rules);
    if (rules === rulesId) await result.load(loaded.attempt);
    return { ...loaded, chain };
  }).rerunOn(onGamesChanged);
  const refresh = () => {
    day.clear();
    day.run();
  };
  const turnCalendar = async (/** @type {number} */ months) => {
    monthsTurned += months;
    // Quick taps may have gone past the last month.
    const shown = await day.run();
    if (shown) monthsTurned = shown.calendar.turned;
  };
  // The screen stays, so that the picker keeps the focus.
  const choose = (/** @type {RulesSpec} */ { id }) => {
    [rulesId, date, link, monthsTurned] = [id, null, undefined, 0];
    setAddress(routeOf(id));
    day.run();
  };
  const play = (/** @type {Shown} */ shown) => {
    // Midnight has passed since the button was drawn, so it would start the wrong day's game.
    if (shown.today !== today()) return refresh();
    startGame({
      rules: base(shown.rules),
      players: [me()],
      daily: shown.state === "missed" ? shown.today : shown.date,
    });
  };

  const heading = (/** @type {Shown} */ shown) =>
    html`<hgroup><h2>${formatDate(shown.date)}</h2><p class="daily-rules" data-testid="daily-rules">${rulesName(base(shown.rules))}</p></hgroup>`;
  const wayIn = (/** @type {Shown} */ shown) => {
    if (shown.attempt)
      return linkButton(t("home.continue"), `game/${shown.attempt.id}`, { kind: "gold", testId: "continue" });
    if (shown.state === "missed" && shown.stateToday !== "unplayed")
      return linkButton(t("daily.toToday"), routeOf(rulesId), { kind: "gold", testId: "to-today" });
    const label = t(shown.date > shown.today ? "daily.playAhead" : "daily.play");
    return button(label, () => play(shown), { kind: "gold", testId: "play" });
  };
  const invitation = (/** @type {Shown} */ shown) => html`<section class="daily-invitation">
    ${shown.table.length ? nothing : html`<div class="daily-dice">${SHOWN_FACES.map((value) => html`<span class="cube">${face(value)}</span>`)}</div>`}
    ${heading(shown)}
    ${wayIn(shown)}
    <p>${t(shown.state === "missed" ? "daily.missed" : shown.date > shown.today ? "daily.ahead" : "daily.about")}</p>
  </section>`;
  /** @type {(shown: Shown, attempt: Attempt) => unknown} */
  const outcome = (shown, attempt) => {
    const again = t(shown.date === shown.today ? "daily.again" : "daily.againOther");
    return html`<section class="card daily-outcome">
      ${heading(shown)}
      ${shown.chain ? result.draw(attempt, shown, shown.chain) : html`<p>${t("daily.givenUp")}</p>`}
      <div class="buttons quiet">
        ${shown.chain && result.hasGame ? linkButton(t("review"), `review/${attempt.id}`, { kind: "plain", testId: "review" }) : nothing}
        ${button(again, () => play(shown), { kind: "plain", testId: "play" })}
      </div>
    </section>`;
  };
  const page = (/** @type {Shown} */ shown) => html`<div class="daily">
    <div>
      ${shown.attempt && shown.state !== "open" ? outcome(shown, shown.attempt) : invitation(shown)}
      ${shown.date === shown.today ? countdown() : shown.state === "missed" ? nothing : linkButton(t("daily.toToday"), routeOf(rulesId), { kind: "on-felt", testId: "to-today" })}
      <details class="daily-others">
        <summary data-testid="other-dailies">${t("daily.others")}</summary>
        <div class="card">${picker.draw(base(rulesId), choose)}</div>
      </details>
      ${link ? lineAdvice("line.apart", link) : nothing}
      ${shown.waiting.map(stillOpen)}
    </div>
    ${dayTable(shown, shown.rules, remover)}
    <div>
      <section class="card daily-days">
        <div class="daily-streak">
          ${streakLine(shown.streak)}
          ${linkButton(t("milestones"), "milestones", { kind: "plain", testId: "to-milestones" })}
        </div>
        ${calendar(shown, shown.rules, turnCalendar)}
      </section>
    </div>
  </div>`;
  onLeaving(onNewDay(refresh));
  onLeaving(watchClock(minutesLeft, redraw));
  return {
    title: () => t("daily"),
    tool: whoPlays,
    draw: () => day.drawCards(page),
  };
}

/** @param {Attempt} attempt */
function stillOpen({ id, date, rules }) {
  const text = t("daily.waiting", { date: formatDate(date), rules: rulesName(base(rules)) });
  const buttons = [linkButton(t("home.continue"), `game/${id}`, { kind: "small", testId: "continue-earlier" })];
  return remark(text, { buttons });
}

/** The time to local midnight. A screen reader says a timer only when asked. */
function countdown() {
  const left = minutesLeft();
  const [hours, minutes] = [Math.floor(left / 60), left % 60];
  return html`<p class="countdown" role="timer" data-testid="countdown">
    ${t("daily.next")} <b>${t(hours ? "daily.hours" : "daily.minutes", { hours, minutes })}</b></p>`;
}

function minutesLeft() {
  const now = new Date();
  // By the calendar, since a day on which the clocks change doesn't have 24 hours.
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  return Math.ceil((midnight.valueOf() - now.valueOf()) / 60_000);
}

/** @param {number} count which stands wherever the language puts it */
function streakLine(count) {
  const [before, after] = t("daily.days", { count }).split(String(count));
  return html`<p>${flame()}${before}<b data-testid="streak">${count}</b>${after}</p>`;
}
