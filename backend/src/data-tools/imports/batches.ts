const BATCH = 2_000;

/** Each batch is a query or two, during which the process serves other requests. */
export async function inBatches<T>(
  all: T[],
  onProgress: (share: number) => void,
  work: (batch: T[]) => Promise<void>,
): Promise<void> {
  for (let at = 0; at < all.length; at += BATCH) {
    await work(all.slice(at, at + BATCH));
    onProgress(Math.min((at + BATCH) / all.length, 1));
  }
}
