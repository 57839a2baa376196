// Work that must be done in the order in which it was asked for.

/** Each piece of work waits for those before it. With none before it, it starts at once. */
export function queue() {
  /** @type {Promise<unknown> | null} */
  let last = null;
  /** @template T @param {() => Promise<T>} work @returns {Promise<T>} */
  async function add(work) {
    const [before, own] = [last, Promise.withResolvers()];
    last = own.promise;
    try {
      if (before) await before;
      return await work();
    } finally {
      if (last === own.promise) last = null;
      own.resolve(null);
    }
  }
  /** Resolves once all that has been added so far is done. */
  const done = async () => void (await last);
  return { add, done };
}
