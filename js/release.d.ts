// The build writes release.js (see py/sitebuild/site.py). Paths are relative to the page.

import type { Runtime } from "./platform/worker/messages";
import type { Catalog } from "./protocol/types";

export const version: string;
export const catalog: Catalog;
export const runtime: Runtime;
export const workers: { engine: string; solver: string };
/** The presets' table files, by the fingerprint of their rules. */
export const tables: Record<string, string>;
/** The WebSocket URLs of the live table's brokers, which are all that the page's policy lets it reach. */
export const brokers: string[];
/** The bundle of live/mqtt.js, for `import()`. */
export const mqttClient: string;
