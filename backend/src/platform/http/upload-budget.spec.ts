import fc from 'fast-check';
import { UploadBudget } from './upload-budget.js';

test('all get a turn, within the budget and with half of it at most to one sender', async () => {
  const uploads = fc.array(
    fc.tuple(fc.constantFrom('a', 'b', 'c'), fc.integer({ min: 1, max: 50 })),
  );
  await fc.assert(
    fc.asyncProperty(uploads, async (all) => {
      const [budget, held] = [new UploadBudget(100), { a: 0, b: 0, c: 0 }];
      await Promise.all(
        all.map(async ([sender, bytes]) => {
          const release = await budget.reserve(sender, bytes, 60_000);
          held[sender] += bytes;
          expect(held[sender]).toBeLessThanOrEqual(50);
          expect(held.a + held.b + held.c).toBeLessThanOrEqual(100);
          await new Promise(setImmediate);
          held[sender] -= bytes;
          release();
        }),
      );
    }),
    { seed: 1 },
  );
});
