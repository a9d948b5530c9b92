// Keeps a daily game on screen truthful about whether it counts, when another tab begins the attempt or the day ends.

import { onNewDay } from "../../platform/clock.js";
import { nullIfRefused } from "../../platform/python/engine.js";
import { judge } from "../../platform/storage/attempts.js";
import { onGamesChanged } from "../../platform/storage/events.js";

/** @type {AddonForGame} */
export function recount({ session }) {
  const check = async (/** @type {string | null} */ changed = null) => {
    await session.ready;
    const { view, record } = session;
    // A game's own moves are counted as they are saved.
    if (!view?.daily || view.over || session.deleted || changed === view.id) return;
    const judged = await judge(record, null).catch(nullIfRefused);
    const now = judged?.game.view;
    if (now && (now.again !== view.again || now.daily !== view.daily) && !session.closed)
      session.submit({ op: "recount" }, { after: null, quiet: true });
  };
  if (!session.view?.daily) return {};
  const stops = [onGamesChanged(check), onNewDay(check)];
  return {
    close() {
      for (const stop of stops) stop();
    },
  };
}
