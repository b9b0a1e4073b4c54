import type { Readable } from 'node:stream';
import { promisify } from 'node:util';
import yauzl, { type Entry, type Options, type ZipFile } from 'yauzl';
import { LIMITS } from '../../../../shared/limits.js';
import { WorkbookError } from './protocol.js';

export interface Part {
  path: string;
  size: number;
  open: () => Promise<Readable>;
}

/** The files in a workbook. Their stated sizes can be trusted, as reading fails once one outgrows its own. */
export async function partsOf(bytes: Buffer): Promise<Part[]> {
  const zip = await promisify<Buffer, Options, ZipFile>(yauzl.fromBuffer)(bytes, {});
  const open = promisify<Entry, Readable>(zip.openReadStream.bind(zip));
  const parts: Part[] = [];
  zip.on('entry', (entry: Entry) =>
    parts.push({ path: entry.fileName, size: entry.uncompressedSize, open: () => open(entry) }),
  );
  await new Promise((resolve, reject) => zip.on('end', resolve).on('error', reject));
  if (parts.reduce((sum, { size }) => sum + size, 0) > LIMITS.importUnpackedMegabytes * 1e6)
    throw new WorkbookError('unpacksTooFar');
  return parts;
}
