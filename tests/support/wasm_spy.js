// Put before a worker's script, this tells the page of every module that reaches the browser's own WebAssembly.

{
  const channel = new BroadcastChannel("wasm");
  /** @param {Uint8Array | ArrayBuffer | WebAssembly.Module | Response} source */
  const report = (source) => {
    // A module was reported when it was compiled, and a download is known by its address.
    if (source instanceof WebAssembly.Module) return;
    const content = source instanceof Response ? source.url : source.slice();
    channel.postMessage({ worker: self.name, content });
  };
  for (const name of ["Module", "compile", "compileStreaming", "instantiate", "instantiateStreaming"]) {
    WebAssembly[name] = new Proxy(WebAssembly[name], {
      apply(real, _, given) {
        report(given[0]);
        return real(...given);
      },
      construct(Real, given) {
        report(given[0]);
        return new Real(...given);
      },
    });
  }
}
