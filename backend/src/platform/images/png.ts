import { inflateSync } from 'node:zlib';
import { PNG } from 'pngjs';
import type { Picture } from './picture.js';

export class UnreadablePng extends Error {}

const SIGNATURE = '\x89PNG\r\n\x1a\n';
const DAMAGED = 'This picture is damaged or cut short. Save it again, then upload it';

/** Any kind of PNG, as 8-bit RGBA. */
export function readPng(bytes: Buffer, mostPixels: number): Picture {
  if (bytes.toString('latin1', 0, 8) !== SIGNATURE)
    throw new UnreadablePng('The picture must be a PNG');
  try {
    checkSize(bytes, mostPixels);
    return PNG.sync.read(bytes);
  } catch (error) {
    throw error instanceof UnreadablePng ? error : new UnreadablePng(DAMAGED);
  }
}

/** pngjs allocates whatever a header asks for, and inflates an interlaced picture with no limit. */
function checkSize(bytes: Buffer, mostPixels: number) {
  const parts: Buffer[] = [];
  for (let at = 8; at < bytes.length; at += bytes.readUInt32BE(at) + 12) {
    const type = bytes.toString('latin1', at + 4, at + 8);
    const body = bytes.subarray(at + 8, at + 8 + bytes.readUInt32BE(at));
    if (type === 'IDAT') parts.push(body);
    if (type === 'IHDR' && Math.max(body.readUInt32BE(0), body.readUInt32BE(4)) > mostPixels) {
      const most = mostPixels.toLocaleString('en-AU');
      throw new UnreadablePng(`The picture must be at most ${most} pixels wide and high`);
    }
  }
  // Eight bytes a pixel, and a little for each row.
  inflateSync(Buffer.concat(parts), { maxOutputLength: 9 * mostPixels ** 2 });
}

export function writePng({ width, height, data }: Picture): Buffer {
  return PNG.sync.write(Object.assign(new PNG(), { width, height, data }), { deflateStrategy: 0 });
}
