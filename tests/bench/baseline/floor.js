const worker = new Worker("floor-worker.js", { type: "module" });
window.started = new Promise((resolve, reject) => {
  worker.onmessage = ({ data: mode }) => requestAnimationFrame(() => resolve([mode, performance.now()]));
  worker.onerror = reject;
});
