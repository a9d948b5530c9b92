/**
 * A map that forgets what was set longest ago, to stay within a limit. The newest entry stays whatever its size.
 * @template Value
 * @extends {Map<string, Value>}
 */
export class Cache extends Map {
  #room;
  #sizeOf;

  /**
   * @param {number} limit
   * @param {Iterable<[string, Value]>} entries oldest first
   * @param {(value: Value) => number} sizeOf
   */
  constructor(limit, entries = [], sizeOf = () => 1) {
    super();
    this.#room = limit;
    this.#sizeOf = sizeOf;
    for (const [key, value] of entries) this.set(key, value);
  }

  /**
   * @param {string} key
   * @param {Value} value
   */
  set(key, value) {
    this.delete(key);
    this.#room -= this.#sizeOf(value);
    for (const oldest of this.keys()) {
      if (this.#room >= 0) break;
      this.delete(oldest);
    }
    return super.set(key, value);
  }

  /** @param {string} key */
  delete(key) {
    if (this.has(key)) this.#room += this.#sizeOf(/** @type {Value} */ (this.get(key)));
    return super.delete(key);
  }
}
