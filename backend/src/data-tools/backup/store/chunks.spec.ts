import { Readable } from 'node:stream';
import fc from 'fast-check';
import { chunksOf, wholeLines } from './chunks.js';

const SIZES = { least: 100, usual: 400, most: 2_000 };

async function cut(rows, pieceSize = 1_000) {
  const text = Buffer.from(rows.map((row) => `${row}\n`).join(''));
  const pieces = [];
  for (let at = 0; at < text.length; at += pieceSize)
    pieces.push(text.subarray(at, at + pieceSize));
  const chunks = await Readable.from(chunksOf(wholeLines(Readable.from(pieces)), SIZES)).toArray();
  return chunks.map(String);
}

test('chunks are whole rows that add up to the table, however the rows arrive', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.string({ unit: 'grapheme', maxLength: 80, size: 'max' }), {
        maxLength: 60,
        size: 'max',
      }),
      fc.integer({ min: 1, max: 500 }),
      async (rows, pieceSize) => {
        const chunks = await cut(rows, pieceSize);
        expect(chunks.join('')).toBe(rows.map((row) => `${row}\n`).join(''));
        expect(chunks.filter((chunk) => !chunk.endsWith('\n'))).toEqual([]);
        expect(chunks).toEqual(await cut(rows, 1e6));
      },
    ),
    { seed: 1, numRuns: 40 },
  ));

test('adding, changing or deleting a row leaves nearly every chunk as it was', async () => {
  const rows = Array.from({ length: 2_000 }, (_, id) => `${id}\tCalled, and left a message`);
  const before = new Set(await cut(rows));
  expect(before.size).toBeGreaterThan(80);
  await fc.assert(
    fc.asyncProperty(
      fc.nat(1_999),
      fc.nat(1),
      fc.array(fc.string(), { maxLength: 1 }),
      async (at, gone, added) => {
        const after = await cut(rows.toSpliced(at, gone, ...added));
        expect(after.filter((chunk) => !before.has(chunk)).length).toBeLessThan(5);
      },
    ),
    { seed: 1, numRuns: 40 },
  );
});
