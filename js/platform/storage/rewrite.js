import { Refusal } from "../python/engine.js";
import * as database from "./database.js";
import { announceChange } from "./events.js";

/** @import { Change, Guard, Store } from "./transaction.js" */

const TRIES = 8;
/** Games in one request: few enough that other requests don't wait long. */
export const BATCH = 50;

/**
 * Long work on what is stored, while other tabs play on. It is written whole, and only if all that it builds on is
 * still as it was read; otherwise `plan` runs again, and should redo only what has changed.
 * @template {Store} S
 * @template {{changes: Change[], guards: Guard[]}} Plan
 * @param {S[]} names
 * @param {(stores: database.Rows<S>) => Promise<Plan>} plan
 */
export async function rewrite(names, plan) {
  for (let tries = 0; tries < TRIES; tries++) {
    const { stores, fault } = await database.snapshot(...names);
    if (fault) throw fault;
    const planned = await plan(stores);
    if (!(await database.commit(planned.changes, planned.guards))) continue;
    announceChange();
    return planned;
  }
  throw new Refusal("changed_elsewhere");
}
