// Lets one tab solve a table while any others that need it watch.

// A phone may suspend the solving tab, lock and all.
const PATIENCE_MS = 30_000;

/**
 * Runs `work` once no other tab is solving for `name`, or that tab has gone quiet, or `signal` is aborted.
 * `onProgress` follows whichever tab is at it.
 * @template T
 * @param {string} name
 * @param {{onProgress: (share: number) => void, signal: AbortSignal}} options
 * @param {(onProgress: (share: number) => void) => Promise<T>} work
 */
export async function afterOtherTabs(name, { onProgress, signal }, work) {
  const channel = new BroadcastChannel(name);
  const waiting = new AbortController();
  const stopWaiting = () => waiting.abort();
  signal.addEventListener("abort", stopWaiting);
  let timer = setTimeout(stopWaiting, PATIENCE_MS);
  channel.onmessage = ({ data: share }) => {
    clearTimeout(timer);
    timer = setTimeout(stopWaiting, PATIENCE_MS);
    onProgress(share);
  };
  // Plain HTTP and blocked storage have no locks, and then each tab solves for itself.
  const release = await lock(name, waiting.signal).catch(() => null);
  clearTimeout(timer);
  channel.onmessage = null;
  try {
    return await work((share) => {
      channel.postMessage(share);
      onProgress(share);
    });
  } finally {
    release?.();
    channel.close();
  }
}

/** @type {(name: string, signal: AbortSignal) => Promise<(nothing?: unknown) => void>} gives what releases it */
const lock = (name, signal) =>
  new Promise((held, failed) => {
    navigator.locks.request(name, { signal }, () => new Promise(held)).catch(failed);
  });
