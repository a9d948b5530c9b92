// Runs before the page. Where the page would start Python, the test's own Python answers it (host_engine.py).

{
  const OtherWorker = Worker;

  window.Worker = class extends EventTarget {
    static standIns = new Set();
    #id = Math.random();

    constructor(url, options) {
      super();
      // biome-ignore lint/correctness/noConstructorReturn: only the engine is replaced
      if (!url.includes("engine-worker")) return new OtherWorker(url, options);
      this.name = options.name;
      Worker.standIns.add(this);
    }

    set onmessage(listener) {
      this.addEventListener("message", listener);
    }

    async postMessage({ type, request, attachment }) {
      const say = (data) => this.dispatchEvent(new MessageEvent("message", { data }));
      // A worker never answers at once.
      await new Promise((later) => setTimeout(later));
      if (type === "start") {
        // As on a return visit, so that the page makes no snapshot.
        say({ type: "starting", mode: "snapshot" });
        return say({ type: "ready" });
      }
      say({ type: "working" });
      say({ type: "reply", reply: await askHostEngine(this.#id, request, attachment?.toBase64()) });
    }

    terminate() {
      Worker.standIns.delete(this);
    }
  };
}
