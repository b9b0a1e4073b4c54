const PATIENCE = 500;

/** A value read from the database, for which the last one read stands in while it is away or hung. */
export class LastKnown<T> {
  private last?: { value: T };
  private overdue?: Promise<unknown>;

  constructor(private readonly read: () => Promise<T>) {}

  async get(): Promise<{ value: T; isFresh: boolean }> {
    const { last } = this;
    // Only the first caller waits to find out that the database has hung.
    if (last && this.overdue) return { ...last, isFresh: false };
    const reading = this.read().then((value) => ({ ...(this.last = { value }), isFresh: true }));
    if (!last) return reading;
    return new Promise((resolve) => {
      const useLast = () => resolve({ ...last, isFresh: false });
      const timer = setTimeout(() => {
        this.overdue = settled.then(() => (this.overdue = undefined));
        useLast();
      }, PATIENCE);
      const settled = reading.then(resolve, useLast).finally(() => clearTimeout(timer));
    });
  }
}
