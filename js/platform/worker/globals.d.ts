/** In sw.js only; the build replaces it with its value. */
declare const RELEASE: import("./messages").Release;

/** The build assembles WebAssembly text into the bytes of a module. */
declare module "*.wat" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
