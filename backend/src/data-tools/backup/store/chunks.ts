import { crc32 } from 'node:zlib';
import { NEWLINE } from '../backup-file.js';

/** In bytes, before compression. Smaller chunks send less for each change, but are more to list. */
export const CHUNK_SIZES = { least: 32_768, usual: 131_072, most: 1_048_576 };

/** Regroups a stream so that each piece ends with a line. */
export async function* wholeLines(stream: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let held: Buffer[] = [];
  for await (const piece of stream) {
    const end = piece.lastIndexOf(NEWLINE) + 1;
    if (end > 0) {
      yield Buffer.concat([...held, piece.subarray(0, end)]);
      held = [];
    }
    held.push(piece.subarray(end));
  }
}

/**
 * Cuts rows into chunks. A row's own bytes decide whether a chunk ends with it, so adding, changing
 * or deleting one changes the chunk that it is in, and does not shift all those after it.
 */
export async function* chunksOf(
  lines: AsyncIterable<Buffer>,
  { least, usual, most } = CHUNK_SIZES,
): AsyncGenerator<Buffer> {
  let held: Buffer[] = [];
  let size = 0;
  for await (const piece of lines) {
    let cut = 0;
    for (let start = 0, end; (end = piece.indexOf(NEWLINE, start) + 1) > 0; start = end) {
      size += end - start;
      if (size < least) continue;
      const isEnd = crc32(piece.subarray(start, end)) / 2 ** 32 < (end - start) / usual;
      if (!isEnd && size < most) continue;
      yield Buffer.concat([...held, piece.subarray(cut, end)]);
      [held, size, cut] = [[], 0, end];
    }
    held.push(piece.subarray(cut));
  }
  if (size > 0) yield Buffer.concat(held);
}
