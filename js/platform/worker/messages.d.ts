// What the page and its workers say to each other.

export interface RuntimeFile {
  path: string;
  size: number;
  sha256: string;
}

type RuntimeFileName = "glue" | "wasm" | "stdlib" | "image" | "micropip" | "fivedice";

export interface Runtime extends Record<RuntimeFileName, RuntimeFile> {
  /** Missing from a site that was built without the solver. */
  numpy?: RuntimeFile;
  /** The `info` of Pyodide's lock file. */
  info: Record<string, string>;
  /** Changes whenever a stored snapshot would no longer fit. */
  snapshot: string;
}

/** The ways to start, fastest first; each falls back to the next. */
export type StartMode = "snapshot" | "quick" | "ordinary";

/** Where a worker gets Python from. */
export interface Source {
  /** The URL of the site's folder. */
  base: string;
  runtime: Runtime;
  /** Pass by every cache, since one of them may hold a damaged file. */
  fresh: boolean;
  /** Whether a service worker answers for the files. */
  offlineReady: boolean;
  /** Keep Pyodide from using WebAssembly GC. */
  withoutGc: boolean;
}

export type ToEngine =
  | { type: "start"; source: Source; mode: StartMode }
  | { type: "make-snapshot"; source: Source }
  | { type: "ask"; request: string; attachment?: Uint8Array };

export type ToSolver = { source: Source; numpy: RuntimeFile; rules: string };

export type Fault =
  | "network" // a file did not arrive
  | "old_browser"
  | "incomplete_image" // the engine needed a module that the image left out
  | "killed" // the worker ended or froze through no fault of the engine's
  | "crash";

export type FromWorker =
  | { type: "alive"; lock: string }
  | { type: "failed"; fault: Fault; detail: string }
  | { type: "progress"; progress: number }
  | { type: "starting"; mode: StartMode }
  | { type: "ready" }
  | { type: "working" }
  | { type: "reply"; reply: string }
  | { type: "snapshot-made" }
  | { type: "solved"; table: Uint8Array; milliseconds: number; memory: number };

/** What the build tells the service worker. */
export interface Release {
  id: string;
  /** The text of index.html. */
  page: string;
  /** The SHA-256 of each file, by path. */
  files: Record<string, string>;
  /** The files that are kept only once they have been used. */
  onDemand: string[];
  /** Those of them that solving needs. */
  solver: string[];
}
