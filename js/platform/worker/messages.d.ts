// What the page and its workers say to each other.

/** Fastest first; each falls back to the next. */
type StartMode = "snapshot" | "quick" | "ordinary";

/** Where a worker gets Python from. */
type PythonSource = {
  /** The URL of the site's folder. */
  base: string;
  runtime: Runtime;
  /** Passes by every cache, since one of them may hold a damaged file. */
  fresh: boolean;
  /** Whether a service worker answers for the files. */
  offlineReady: boolean;
  /** Keeps Pyodide from using WebAssembly GC. */
  withoutGc: boolean;
};

type ToEngine =
  | { type: "start"; source: PythonSource; mode: StartMode }
  | { type: "make-snapshot"; source: PythonSource }
  | { type: "ask"; request: string; attachment?: Uint8Array };

type ToSolver = { source: PythonSource; rules: string };

/**
 * `incomplete_image`: the engine needed a module that the start-up image left out. `killed`: the worker ended or
 * froze through no fault of the engine's.
 */
type WorkerFault = "network" | "old_browser" | "incomplete_image" | "killed" | "crash";

type FromWorker =
  | { type: "ready" | "working" | "snapshot-made" }
  | { type: "alive"; lock: string }
  | { type: "failed"; fault: WorkerFault; detail: string }
  | { type: "progress"; progress: number }
  | { type: "starting"; mode: StartMode }
  | { type: "reply"; reply: string }
  | { type: "solved"; table: Uint8Array; milliseconds: number; memory: number };
