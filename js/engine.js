// The page loads this apart from main.js, so that Python starts without waiting for the screens or the style sheet.

import { startEngine } from "./platform/python/engine.js";

// The build points every other import of that module here, so that there is one engine.
export * from "./platform/python/engine.js";

startEngine();
