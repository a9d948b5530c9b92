// A day's dice: the same for everyone, one game for each rule set.

import { html, nothing } from "lit-html";
import { onNewDay, today } from "../app/clock.js";
import { formatDate, t } from "../app/i18n.js";
import { isStillOn, linkTo, setAddress } from "../app/screen.js";
import { aside, button, linkButton, select } from "../components/controls.js";
import { presetOptions } from "../components/rules-picker.js";
import { shareControls } from "../components/share.js";
import { Task } from "../components/task.js";
import { rulesName } from "../components/words.js";
import { startGame } from "../game/screen.js";
import { ask } from "../runtime/engine.js";
import { linkWord } from "../runtime/link-text.js";
import { PRESET_IDS, PRESETS, preset, specFromQuery } from "../runtime/rulesets.js";
import { askWithTable } from "../runtime/tables.js";
import * as database from "../storage/database.js";
import { onGamesChanged } from "../storage/news.js";
import { myName, settings } from "../storage/settings.js";
import { summaries } from "../storage/summaries.js";

/** @import { Attempt, Day } from "../runtime/protocol" */

/** @typedef {Day & {today: string}} ShownDay */

/**
 * @param {import("../app/screen.js").Route} route
 * @returns {import("../app/screen.js").Screen}
 */
export function dailyScreen({ query }) {
  const asked = specFromQuery(query, settings.setup.rules).id;
  let rulesId = PRESETS.has(asked) ? asked : PRESET_IDS[0];
  /** @type {string | null} Another day than today; with none, the screen follows the calendar. */
  let date = linkWord(query.get("date") ?? "") || null;
  /** @type {Task<number>} */
  const perfect = new Task();
  const day = new Task(async () => {
    const loaded = await loadDay(rulesId, date);
    if (date && (loaded.date !== date || date === loaded.today)) showToday();
    perfect.clear();
    if (loaded.state === "finished")
      perfect.run(() => askWithTable({ op: "daily_perfect", rules: rulesId, date: loaded.date }));
    return loaded;
  });
  const showToday = () => {
    date = null;
    if (isStillOn(self)) setAddress(`daily?rules=${rulesId}`);
  };
  const refresh = () => {
    day.clear();
    day.run();
  };
  const play = (/** @type {ShownDay} */ shown) => {
    // What the button promised was about a day that has just ended.
    if (shown.today !== today()) return refresh();
    startGame({ rules: preset(rulesId), players: [{ name: myName(), computer: null }], daily: shown.date });
  };

  const figures = (/** @type {Day} */ { attempt, state, streak }) => html`<dl class="figures">
    ${
      state === "finished"
        ? html`<div><dt>${t("daily.yours")}</dt><dd data-testid="daily-total">${attempt?.total}</dd></div>
          <div><dt>${t("result.perfect")}</dt><dd data-testid="perfect-total">${perfect.value ?? "–"}</dd></div>`
        : nothing
    }
    <div><dt>${t("daily.streak")}</dt><dd data-testid="streak">${streak}</dd></div>
  </dl>`;
  const sharing = (/** @type {Day} */ { date, attempt, streak }) => {
    const scores = { total: attempt?.total, perfect: perfect.value };
    const text = [
      t("daily.text", { date, rules: rulesName(preset(rulesId)) }),
      t(perfect.value === undefined ? "daily.textScore" : "daily.textScores", scores),
      t("daily.textStreak", { count: streak }),
      linkTo(`daily?rules=${rulesId}`),
    ].join("\n");
    return shareControls(text, { text });
  };
  const actions = (/** @type {ShownDay} */ shown) => {
    const { attempt, state } = shown;
    if (!attempt || state === "open") {
      const first = attempt
        ? linkButton(t("home.continue"), `game/${attempt.id}`, { kind: "primary", testId: "continue" })
        : button(t("daily.play"), () => play(shown), { kind: "primary", testId: "play" });
      return html`<div class="buttons even">${first}</div>`;
    }
    const again = t(shown.date === shown.today ? "daily.again" : "daily.againOther");
    return html`${state === "finished" ? sharing(shown) : html`<p>${t("daily.givenUp")}</p>`}
      <div class="buttons quiet">
        ${state === "finished" ? linkButton(t("review"), `review/${attempt.id}`, { kind: "plain" }) : nothing}
        ${button(again, () => play(shown), { kind: "plain", testId: "play" })}
      </div>`;
  };
  const stops = [onNewDay(refresh), onGamesChanged(() => day.run())];
  /** @type {import("../app/screen.js").Screen} */
  const self = {
    title: () => t("daily"),
    draw: () => html`<section class="card">
      <h2>${day.value ? formatDate(day.value.date) : t("daily")}</h2>
      <p>${t("daily.about")}</p>
      ${select({ label: t("rules"), options: presetOptions(), value: rulesId, testId: "rules-picker" }, (id) => {
        rulesId = id;
        showToday();
        refresh();
      })}
      ${day.draw((shown) => html`${figures(shown)} ${actions(shown)} ${otherDays(shown, rulesId)}`)}
    </section>`,
    close: () => stops.map((stop) => stop()),
  };
  return self;
}

/**
 * @param {ShownDay} day
 * @param {string} rulesId
 */
function otherDays({ date, today, waiting, yesterday }, rulesId) {
  /** @type {(text: string, label: string, route: string, testId: string) => unknown} */
  const offer = (text, label, route, testId) =>
    aside(text, { buttons: [linkButton(t(label), route, { kind: "small", testId })] });
  const unfinished = (/** @type {Attempt} */ { id, date, rules }) => {
    const text = t("daily.waiting", { date: formatDate(date), rules: rulesName(preset(rules)) });
    return offer(text, "home.continue", `game/${id}`, "continue-earlier");
  };
  return html`${waiting.map(unfinished)}
    ${yesterday ? offer(t("daily.yesterday", yesterday), "share", `daily?rules=${rulesId}&date=${yesterday.date}`, "yesterday") : nothing}
    ${date === today ? nothing : offer(t("daily.otherDay", { date: formatDate(today) }), "daily.toToday", `daily?rules=${rulesId}`, "to-today")}`;
}

/** @type {(rules: string, date: string | null) => Promise<ShownDay>} */
const loadDay = async (rules, date) => {
  const known = { today: today(), noted: await database.entries("dailies") };
  const unfinished = (await summaries("unfinished")).map(({ id }) => id);
  return { ...(await ask({ op: "daily", rules, date, unfinished, ...known })), today: known.today };
};
