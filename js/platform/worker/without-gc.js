// iOS 18.3 compiles WebAssembly GC and then crashes on it. Pyodide uses it in two tiny modules, and has JavaScript to
// stand in for either if it does not compile.

// An export of each: Pyodide's error marker, and CPython's way of calling C functions.
const GC_EXPORTS = /Jsv_GetError_import|trampoline_call/;
// Both are under 500 bytes; NumPy's libraries are not worth searching.
const LARGEST = 2048;

/** Makes this worker refuse the two, as a browser without GC would. */
export function refuseGcModules() {
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (bytes) => compile(unlessGc(bytes));
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(unlessGc(bytes)) });
}

/**
 * @template {AllowSharedBufferSource} Bytes
 * @param {Bytes} bytes
 */
function unlessGc(bytes) {
  if (bytes.byteLength <= LARGEST && GC_EXPORTS.test(new TextDecoder().decode(bytes))) {
    throw new WebAssembly.CompileError("WebAssembly GC is not used on this device");
  }
  return bytes;
}
