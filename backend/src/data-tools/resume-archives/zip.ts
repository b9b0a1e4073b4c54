/** Reads a zip on the disk, one file at a time. */
import { isUtf8 } from 'node:buffer';
import type { FileHandle } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import { promisify } from 'node:util';
import { crc32 } from 'node:zlib';
import yauzl, { type Entry, type Options, type ZipFile } from 'yauzl';
import { FieldErrors } from '../../platform/http/errors.js';
import { LIMITS } from '../../shared/limits.js';
import { count } from '../../shared/text.js';
import { storableName } from './file-names.js';

/** What yauzl has and its types lack. */
interface Yauzl {
  getFileNameLowLevel: (flags: number, raw: Buffer, extra: Entry['extraFields']) => string;
}
type Zip = ZipFile & {
  eachEntry: () => AsyncIterable<Entry & { fileNameRaw: Buffer; canDecodeFileData: () => boolean }>;
  openReadStreamPromise: (entry: Entry) => Promise<Readable>;
};

export interface Zipped {
  path: string;
  /** Unpacked. It can be trusted, as reading fails once a file outgrows it. */
  size: number;
  changedAt: Date;
  /** Why it cannot be unpacked. */
  problem?: string;
  /** Nothing if it turns out to be damaged. */
  read: () => Promise<Buffer | undefined>;
}

const HAS_PASSWORD = 'It has a password. Unzip it, and zip it again without one.';
const OTHER_METHOD = 'It is packed in an unusual way. Zip it again with the Deflate method.';

const UTF8_FLAG = 0x800;
/** Folders, and the hidden twin that macOS gives each file, are entries too. */
const MOST_ENTRIES = 4 * LIMITS.archiveFiles;

export const tooManyFiles = () =>
  new FieldErrors(
    {
      file: `The zip has more than the limit of ${count(LIMITS.archiveFiles, 'file')}. Split it, and import each part.`,
    },
    413,
  );

async function whyUnopened(handle: FileHandle) {
  const start = (await handle.read(Buffer.alloc(4), 0, 4, 0)).buffer.toString('latin1');
  if (/^(7z|Rar!)/.test(start))
    return 'This is a 7z or RAR archive. Pack the files as a zip instead.';
  return start.startsWith('PK')
    ? 'The zip is damaged, or is only a part of one. Download or make it again.'
    : 'This file is not a zip.';
}

async function read(zip: Zip, entry: Entry) {
  try {
    const pieces = (await (await zip.openReadStreamPromise(entry)).toArray()) as Buffer[];
    const bytes = Buffer.concat(pieces);
    return crc32(bytes) === entry.crc32 ? bytes : undefined;
  } catch {
    return undefined;
  }
}

/** Its files, without its folders. Nothing is unpacked yet. */
export async function filesIn(handle: FileHandle): Promise<Zipped[]> {
  const files: Zipped[] = [];
  try {
    const options = { lazyEntries: true, autoClose: false, decodeStrings: false };
    const zip = (await promisify<number, Options, ZipFile>(yauzl.fromFd)(
      handle.fd,
      options,
    )) as Zip;
    if (zip.entryCount > MOST_ENTRIES) throw tooManyFiles();
    for await (const entry of zip.eachEntry()) {
      const { fileNameRaw: raw, extraFields } = entry;
      // macOS writes UTF-8 without saying so.
      const flags = entry.generalPurposeBitFlag | (isUtf8(raw) ? UTF8_FLAG : 0);
      const path = (yauzl as unknown as Yauzl).getFileNameLowLevel(flags, raw, extraFields);
      if (path.endsWith('/')) continue;
      files.push({
        path: storableName(path, 1_000),
        size: entry.uncompressedSize,
        changedAt: entry.getLastModDate(),
        problem: entry.isEncrypted()
          ? HAS_PASSWORD
          : entry.canDecodeFileData()
            ? undefined
            : OTHER_METHOD,
        read: () => read(zip, entry),
      });
    }
  } catch (error) {
    throw error instanceof FieldErrors
      ? error
      : new FieldErrors({ file: await whyUnopened(handle) });
  }
  return files;
}
