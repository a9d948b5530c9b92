// Stands in for js/main.js, so that tests and the benchmark can call the runtime directly.

import * as release from "./release.js";
import * as engine from "./runtime/engine.js";
import * as offline from "./runtime/offline.js";
import * as solving from "./runtime/solving.js";
import * as tableSupply from "./runtime/tables.js";

const statuses = [];
engine.onEngineStatus((status) => statuses.push(status));
window.probe = { ...engine, ...offline, ...release, ...solving, ...tableSupply, statuses };
document.getElementById("app").textContent = "probe";
offline.startOffline({ onUpdate() {}, onChange() {} });
