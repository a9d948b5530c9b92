// Today's daily game, as one row of the home screen: under the usual rules, unless it is being played under others.

import { html, nothing } from "lit-html";
import { onNewDay } from "../../platform/clock.js";
import { engineStatus, onEngineStatus } from "../../platform/python/engine.js";
import { base } from "../../platform/rule-sets.js";
import * as database from "../../platform/storage/database.js";
import { onGamesChanged } from "../../platform/storage/events.js";
import { usualRulesId } from "../../platform/storage/settings.js";
import { t } from "../../ui/i18n.js";
import { flame, icon } from "../../ui/icons.js";
import { rulesName } from "../../ui/rules-names.js";
import { onLeaving } from "../../ui/screen.js";
import { Task } from "../../ui/task.js";
import { loadDay } from "./days.js";

/** @type {Pick<Day, "state" | "attempt" | "streak" | "table"> & {rules?: string}} */
const NEVER_PLAYED = { state: "unplayed", attempt: null, streak: 0, table: [] };

export function dailyCard() {
  const loaded = new Task(standing).rerunOn(onGamesChanged, onNewDay);
  onLeaving(onEngineStatus(({ phase }) => phase === "ready" && loaded.run()));
  return () => {
    const day = loaded.value;
    // A day that nobody has played may have been read before the usual rules were chosen.
    const inPlay = day?.attempt || day?.table.length ? day.rules : undefined;
    const other = inPlay === usualRulesId() ? undefined : inPlay;
    return html`<a class="daily-card" data-testid="to-daily" href=${other ? `#/daily?rules=${other}` : "#/daily"}>
      ${icon("calendar")}
      <span class="two-lines"><b>${t("daily")}${other ? ` · ${rulesName(base(other))}` : nothing}</b>
        <small>${day ? inWords(day) : t("daily.state.unknown")}</small></span>
      ${day?.streak ? html`<span class="daily-card-streak" role="img" aria-label=${t("daily.days", { count: day.streak })}>${flame()}${day.streak}</span>` : nothing}
      ${icon("next")}
    </a>`;
  };
}

/** @param {typeof NEVER_PLAYED} day */
function inWords({ state, attempt, table }) {
  const own = table.find(({ role }) => role === "own");
  const count = table.length;
  if (state === "finished" && own && count > 1) return t("daily.state.ranked", { ...own, count });
  if (state === "unplayed" && count && !own) return t("daily.state.awaited", { count });
  return t(`daily.state.${state}`, { total: attempt?.total });
}

/** Null while Python is starting: a request made then would be ahead of the first roll in its queue. */
async function standing() {
  if (!(await database.values("dailies")).length && !(await database.count("replies"))) return NEVER_PLAYED;
  return engineStatus().phase === "ready" ? loadDay({ rules: usualRulesId(), orInPlay: true, date: null }) : null;
}
