// The featured daily game, as one row of the home screen.

import { html, nothing } from "lit-html";
import { onNewDay, today } from "../app/clock.js";
import { t } from "../app/i18n.js";
import { flame } from "../components/flame.js";
import { icon } from "../components/icons.js";
import { Task } from "../components/task.js";
import { engineStatus, onEngineStatus } from "../runtime/engine.js";
import { preset } from "../runtime/rulesets.js";
import * as database from "../storage/database.js";
import { loadDay } from "../storage/days.js";
import { onGamesChanged } from "../storage/news.js";

/** @typedef {Pick<import("../runtime/protocol").Day, "state" | "attempt" | "streak">} Standing */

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
  return engineStatus().phase === "ready" ? loadDay(preset().id, today()) : null;
}
