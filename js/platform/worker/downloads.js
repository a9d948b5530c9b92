// Fetches the runtime's files side by side, and counts their bytes as they come.

import { Failure } from "./report.js";
import { sha256 } from "./sha256.js";

export class Downloads {
  #expected = 0;
  #received = 0;

  /**
   * @param {PythonSource} source
   * @param {(fraction: number) => void} onProgress
   */
  constructor(source, onProgress = () => {}) {
    this.source = source;
    this.onProgress = onProgress;
  }

  /** @param {RuntimeFile} file */
  async bytes(file) {
    /** @type {Uint8Array<ArrayBuffer>[]} */
    const chunks = [];
    await this.#read(file, await this.#open(file), (chunk) => chunks.push(chunk));
    const bytes = new Uint8Array(await new Blob(chunks).arrayBuffer());
    // A page served over plain HTTP has no `crypto.subtle`.
    if (bytes.length !== file.size || (crypto.subtle && (await sha256(bytes)) !== file.sha256)) {
      throw new Failure("crash", `${file.path} is damaged`);
    }
    return bytes;
  }

  /** @param {RuntimeFile} file one that the build has gzipped */
  async gunzipped(file) {
    const unpacked = new Response(await this.bytes(file)).body?.pipeThrough(new DecompressionStream("gzip"));
    return new Uint8Array(await new Response(unpacked).arrayBuffer());
  }

  /**
   * Compiles while the bytes are still arriving.
   * @param {RuntimeFile} file
   */
  async wasm(file) {
    const response = await this.#open(file);
    // Counting needs a second copy of ten megabytes, which is not worth making for a file that is on the device.
    const counted = this.source.offlineReady ? this.#count(file.size) : this.#read(file, response.clone(), () => {});
    // The browser keeps compiled code only for a response that it fetched itself, but insists on the right type.
    const headers = { "Content-Type": "application/wasm" };
    const typed = response.headers.get("Content-Type") === headers["Content-Type"];
    const compiled = WebAssembly.compileStreaming(typed ? response : new Response(response.body, { headers }));
    // A broken download spoils the compilation too, and is the truer reason.
    await Promise.all([counted, compiled.catch(() => {})]);
    return compiled;
  }

  /** @param {RuntimeFile} file */
  async script(file) {
    // An import can't be told to pass by the caches, but a fetch just before it renews them.
    if (this.source.fresh) await this.bytes(file);
    try {
      return await import(this.source.base + file.path);
    } catch (error) {
      throw error instanceof TypeError ? new Failure("network", `${file.path}: ${error}`) : error;
    }
  }

  /** @param {RuntimeFile} file */
  async #open(file) {
    this.#expected += file.size;
    const cache = this.source.fresh ? "reload" : "default";
    const response = await fetch(this.source.base + file.path, { cache }).catch(() => null);
    if (!response) throw new Failure("network", `${file.path}: no answer`);
    if (!response.ok)
      throw new Failure("network", `${file.path}: ${response.status}`, { isFinal: response.status < 500 });
    return response;
  }

  /**
   * @param {RuntimeFile} file
   * @param {Response} response
   * @param {(chunk: Uint8Array<ArrayBuffer>) => void} onChunk
   */
  async #read(file, response, onChunk) {
    const reader = response.body?.getReader();
    try {
      for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
        onChunk(part.value);
        this.#count(part.value.length);
      }
    } catch (error) {
      throw new Failure("network", `${file.path}: ${error}`);
    }
  }

  /** @param {number} bytes */
  #count(bytes) {
    this.#received += bytes;
    this.onProgress(Math.min(1, this.#received / this.#expected));
  }
}
