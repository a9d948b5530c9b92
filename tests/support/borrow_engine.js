// Runs before the page, in a reused profile. Where the page would start Python, it borrows a running worker from the
// tab of lend_engines.js.

{
  const RealWorker = Worker;
  // Kept, since some tests stop the tabs from hearing one another.
  const { postMessage } = BroadcastChannel.prototype;

  window.Worker = class extends EventTarget {
    static standIns = new Set();
    #loan = `loan ${Math.random()}`;
    #channel = new BroadcastChannel(this.#loan);
    #ended = Promise.withResolvers();

    constructor(url, options) {
      super();
      const script = url.includes("solver-worker") ? "host_solver.js" : url;
      // biome-ignore lint/correctness/noConstructorReturn: any other script gets a worker of its own
      if (!url.includes("engine-worker")) return new RealWorker(script, options);
      this.name = options.name;
      Worker.standIns.add(this);
      this.#channel.onmessage = ({ data }) => this.dispatchEvent(new MessageEvent("message", { data }));
    }

    set onmessage(listener) {
      this.addEventListener("message", listener);
    }

    postMessage(message) {
      if (message.type !== "start") return postMessage.call(this.#channel, message);
      // The browser frees the lock however the page ends, which tells the lender.
      navigator.locks.request(this.#loan, () => {
        postMessage.call(new BroadcastChannel("lender"), { loan: this.#loan, name: this.name, start: message });
        return this.#ended.promise;
      });
    }

    terminate() {
      Worker.standIns.delete(this);
      this.#channel.close();
      this.#ended.resolve();
    }
  };
}
