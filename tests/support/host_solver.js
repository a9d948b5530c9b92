// Takes the place of the solver's worker in a reused profile, where starting Python and NumPy would cost seconds.
// The table comes from the same solver, run by the test's host. NumPy is still fetched, so a test can hold or cut it.

const download = async (url, options) => new Uint8Array(await (await fetch(url, options)).arrayBuffer());

self.onmessage = async ({ data: { source, rules } }) => {
  try {
    postMessage({ type: "progress", progress: 0.1 });
    await download(source.runtime.numpy.path);
    const table = await download("solve", { method: "POST", body: rules });
    postMessage({ type: "solved", table, milliseconds: 0, memory: 0 });
  } catch (error) {
    postMessage({ type: "failed", fault: "network", detail: String(error) });
  }
};
