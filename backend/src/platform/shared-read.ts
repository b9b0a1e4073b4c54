/**
 * Runs one read at a time. Callers who arrive during one share the next, so each gets a result
 * that was read after they asked: it saves work as a cache would, and is never stale.
 */
export function sharedRead<T>(read: () => Promise<T>): () => Promise<T> {
  let running: Promise<unknown> = Promise.resolve();
  let next: Promise<T> | undefined;
  function begin() {
    next = undefined;
    const result = read();
    running = result;
    return result;
  }
  return () => (next ??= running.then(begin, begin));
}
