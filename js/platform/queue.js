/** Runs jobs one at a time, in the order given. One that fails doesn't stop the next. */
export class Queue {
  /** @type {Promise<unknown>} Resolves once every job so far has ended. */
  idle = Promise.resolve();

  /**
   * @template T
   * @param {() => Promise<T>} job
   */
  run(job) {
    const done = this.idle.then(job);
    this.idle = done.catch(() => {});
    return done;
  }
}
