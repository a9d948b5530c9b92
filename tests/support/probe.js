// Stands in for js/main.js, so that tests and the benchmark can call the runtime directly.

import * as offline from "./platform/offline/service-worker.js";
import { makeSnapshot } from "./platform/offline/snapshot.js";
import * as engine from "./platform/python/engine.js";
import * as downloads from "./platform/solutions/download.js";
import * as solutions from "./platform/solutions/solutions.js";
import * as solving from "./platform/solutions/solver.js";
import * as release from "./release.js";

const statuses = [];
engine.onEngineStatus((status) => statuses.push(status));
window.probe = { ...engine, ...offline, ...solutions, ...release, ...solving, ...downloads, statuses };
document.getElementById("app").textContent = "probe";
offline.startOffline({ onUpdate() {}, onChange() {} });

makeSnapshot();
