import { availableParallelism, totalmem } from 'node:os';

const MB = 2 ** 20;

/**
 * PostgreSQL's defaults suit a small machine with a spinning disk. None of these bears on durability,
 * and the cache takes memory only as a database grows to fill it.
 */
export function tuning(): Record<string, string | number> {
  // A container's limit, which is 0 or huge if there is none.
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity) / MB;
  const share = (part: number, least: number, most: number) =>
    `${Math.min(Math.max(Math.floor(memory / part), least), most)}MB`;
  return {
    shared_buffers: share(4, 128, 2_048),
    work_mem: share(256, 4, 32),
    random_page_cost: 1.1,
    // Starting a second process takes longer than most of a search's look-ups.
    parallel_setup_cost: 5_000,
    max_parallel_workers_per_gather: Math.min(availableParallelism() - 1, 2),
  };
}
