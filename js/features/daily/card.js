// The featured daily game, as one row of the home screen.

import { html, nothing } from "lit-html";
import { onNewDay } from "../../platform/clock.js";
import { engineStatus, onEngineStatus } from "../../platform/python/engine.js";
import { preset } from "../../platform/rule-sets.js";
import * as database from "../../platform/storage/database.js";
import { onGamesChanged } from "../../platform/storage/events.js";
import { t } from "../../ui/i18n.js";
import { flame, icon } from "../../ui/icons.js";
import { Task } from "../../ui/task.js";
import { loadDay } from "./days.js";

/** @typedef {Pick<Day, "state" | "attempt" | "streak">} Standing */

/** @type {Standing} */
const NEVER_PLAYED = { state: "unplayed", attempt: null, streak: 0 };

export class DailyCard {
  /** @type {Task<Standing | null>} */
  #day = new Task(standing);
  #stops = [
    onGamesChanged(() => this.#day.run()),
    onNewDay(() => this.#day.run()),
    onEngineStatus(({ phase }) => phase === "ready" && this.#day.run()),
  ];

  draw() {
    const day = this.#day.value;
    return html`<a class="daily-card" data-testid="to-daily" href="#/daily">
      ${icon("calendar")}
      <span class="daily-card-words"><b>${t("daily.toToday")}</b>
        <small>${day ? t(`daily.state.${day.state}`, { total: day.attempt?.total }) : t("daily.state.unknown")}</small></span>
      ${day?.streak ? html`<span class="daily-card-streak" role="img" aria-label=${t("daily.days", { count: day.streak })}>${flame()}${day.streak}</span>` : nothing}
      ${icon("next")}
    </a>`;
  }

  close() {
    for (const stop of this.#stops) stop();
  }
}

/** Null while Python is starting: a request made then would be ahead of the first roll in its queue. */
async function standing() {
  if (!(await database.values("dailies")).length) return NEVER_PLAYED;
  return engineStatus().phase === "ready" ? loadDay({ rules: preset().id, date: null }) : null;
}
