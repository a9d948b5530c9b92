// Today's dice: the same for everyone, one game for each rule set.

import { html, nothing } from "lit-html";
import { today } from "../app/clock.js";
import { formatDate, t } from "../app/i18n.js";
import { linkTo, setAddress } from "../app/screen.js";
import { button, linkButton, select } from "../components/controls.js";
import { presetOptions } from "../components/rules-picker.js";
import { shareControls } from "../components/share.js";
import { Task } from "../components/task.js";
import { rulesName } from "../components/words.js";
import { startGame } from "../game/screen.js";
import { ask } from "../runtime/engine.js";
import { PRESET_IDS, PRESETS, preset, specFromQuery } from "../runtime/rulesets.js";
import { askWithTable } from "../runtime/tables.js";
import * as database from "../storage/database.js";
import { summaries } from "../storage/games.js";
import { myName, settings } from "../storage/settings.js";

/**
 * @param {import("../app/screen.js").Route} route
 * @returns {import("../app/screen.js").Screen}
 */
export function dailyScreen({ query }) {
  const asked = specFromQuery(query, settings.setup.rules).id;
  let rulesId = PRESETS.has(asked) ? asked : PRESET_IDS[0];
  const day = new Task(() => loadDay(rulesId));
  const play = () =>
    startGame({ rules: preset(rulesId), players: [{ name: myName(), computer: null }], daily: today() });

  /** @param {Awaited<ReturnType<typeof loadDay>>} standing */
  const status = ({ date, state, attempt, streak, perfect }) => {
    const total = attempt?.total ?? null;
    const figures = html`<dl class="figures">
      ${
        total === null
          ? nothing
          : html`<div><dt>${t("daily.yours")}</dt><dd data-testid="daily-total">${total}</dd></div>
        <div><dt>${t("result.perfect")}</dt><dd data-testid="perfect-total">${perfect ?? "–"}</dd></div>`
      }
      <div><dt>${t("daily.streak")}</dt><dd data-testid="streak">${streak}</dd></div>
    </dl>`;
    if (!attempt || state === "open") {
      const first = attempt
        ? linkButton(t("home.continue"), `game/${attempt.id}`, { kind: "primary", testId: "continue" })
        : button(t("daily.play"), play, { kind: "primary", testId: "play" });
      return html`${figures}<div class="buttons even">${first}</div>`;
    }
    const lines = [
      t("daily.text", { date, rules: rulesName(preset(rulesId)) }),
      t(perfect === null ? "daily.textScore" : "daily.textScores", { total, perfect }),
      t("daily.textStreak", { count: streak }),
      linkTo(`daily?rules=${rulesId}`),
    ];
    return html`${figures}
      ${total === null ? html`<p>${t("daily.givenUp")}</p>` : shareControls(lines.join("\n"), { text: lines.join("\n") })}
      <div class="buttons quiet">
        ${total === null ? nothing : linkButton(t("review"), `review/${attempt.id}`, { kind: "plain" })}
        ${button(t("daily.again"), play, { kind: "plain", testId: "play" })}
      </div>`;
  };
  return {
    title: () => t("daily"),
    draw: () => html`<section class="card">
      <h2>${formatDate(today())}</h2>
      <p>${t("daily.about")}</p>
      ${select({ label: t("rules"), options: presetOptions(), value: rulesId, testId: "rules-picker" }, (id) => {
        rulesId = id;
        setAddress(`daily?rules=${id}`);
        day.clear();
        day.run();
      })}
      ${day.draw(status)}
    </section>`,
  };
}

/** @param {string} rules */
async function loadDay(rules) {
  const date = today();
  const unfinished = (await summaries("unfinished")).map(({ id }) => id);
  const day = await ask({ op: "daily", today: date, rules, unfinished, noted: await database.values("dailies") });
  const asked = day.state === "finished" ? askWithTable({ op: "daily_perfect", rules, date }) : undefined;
  return { ...day, date, perfect: (await asked?.catch(() => null)) ?? null };
}
