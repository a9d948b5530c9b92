// Runs in a tab that outlives the tests. It keeps real workers of the engine, and lends each to one page at a time.

/** @type {{worker: Worker, name: string, loan: string, free: Promise<void>}[]} */
let engines = [];
// One at a time, or two pages could be given the same worker.
let lending = Promise.resolve();

const desk = new BroadcastChannel("lender");
desk.onmessage = ({ data }) => {
  lending = lending.then(() => lend(data));
};

async function lend({ loan, name, start }) {
  const running = (await navigator.locks.query()).held.map((lock) => lock.name);
  const engine = engines.find((each) => each.name === name && !running.includes(each.loan)) ?? started(name, start);
  engine.loan = loan;
  engine.free = engine.free.then(() => serve(engine, loan));
}

function started(name, start) {
  const worker = new Worker("lent-worker.js", { type: "module", name });
  const engine = { worker, name, free: exchange(worker, start) };
  engines.push(engine);
  return engine;
}

/** Resolves once the page has gone, and the worker has finished what it was asked and forgotten its tables. */
async function serve(engine, loan) {
  const page = new BroadcastChannel(loan);
  let work;
  page.onmessage = ({ data }) => {
    work = exchange(engine.worker, data, (answer) => page.postMessage(answer));
  };
  // As on a return visit, so that the page makes no snapshot.
  page.postMessage({ type: "starting", mode: "snapshot" });
  page.postMessage({ type: "ready" });
  await navigator.locks.request(loan, () => {});
  page.onmessage = null;
  await work;
  page.close();
  await exchange(engine.worker, { type: "ask", request: "forget tables" });
}

/** Sends `message`, and resolves at the worker's last word on it. */
function exchange(worker, message, onAnswer = () => {}) {
  return new Promise((resolve) => {
    worker.onmessage = ({ data }) => {
      onAnswer(data);
      if (data.type === "failed") {
        console.error(`A lent engine failed: ${data.detail}`);
        engines = engines.filter((engine) => engine.worker !== worker);
      }
      if (["ready", "reply", "failed"].includes(data.type)) resolve();
    };
    worker.postMessage(message);
  });
}
