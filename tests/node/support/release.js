// Stands in for the release.js that the build writes.

export const workers = { engine: "engine-worker.js", solver: "solver-worker.js" };
export const languages = { en: {}, de: {}, ja: {}, "zh-Hans": {}, "zh-Hant": {} };
export const solutions = { shipped: "tables/shipped.bin" };
export const runtime = { numpy: { path: "numpy" }, solver: { path: "solver" } };
export const catalog = { droppedFromNames: "", live: { maxMessageBytes: 1000, maxWaiting: 8, burst: 3, perSecond: 2 } };
