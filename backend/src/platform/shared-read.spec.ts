import { setImmediate as tick } from 'node:timers/promises';
import { sharedRead } from './shared-read.js';

test('callers share a read that began after they asked, even when the one before it failed', async () => {
  const reads = [];
  const ask = sharedRead(() => new Promise((resolve, reject) => reads.push({ resolve, reject })));
  const first = ask();
  await tick();
  const later = [ask(), ask()];
  reads[0].reject(new Error('Away'));
  await expect(first).rejects.toThrow('Away');
  await tick();
  reads[1].resolve('fresh');
  expect([await Promise.all(later), reads.length]).toEqual([['fresh', 'fresh'], 2]);
});
