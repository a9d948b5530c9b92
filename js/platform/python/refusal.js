// Import this from engine.js, so that the page's two bundles share one class.

/** The engine, or the machinery around it, said no. `code` names the message to show. */
export class Refusal extends Error {
  /**
   * @param {string} code
   * @param {Record<string, any>} params
   */
  constructor(code, params = {}) {
    super(code);
    this.name = "Refusal";
    this.code = code;
    this.params = params;
  }
}

/** @param {unknown} error for a `catch` that can do without a refused answer, but must not hide a bug */
export function nullIfRefused(error) {
  if (error instanceof Refusal) return null;
  throw error;
}
