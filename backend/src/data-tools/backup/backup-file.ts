/**
 * A backup is gzip of text: a header as one line of JSON, then each table's rows in turn in
 * PostgreSQL's COPY format, one to a line. Gzip's checksum and the row counts reveal damage.
 */
import { createReadStream } from 'node:fs';
import { pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { codeOf, messageOf, StartupError } from '../../platform/config/startup-error.js';

export const FORMAT = { format: 'firstday-backup', version: 1 } as const;

export interface TableEntry {
  name: string;
  columns: string[];
  rows: number;
  /** The last id given out, so that a deleted record's number is not used again. */
  lastId: string | null;
}

export interface Header {
  format: string;
  version: number;
  takenAt: string;
  migrations: string[];
  tables: TableEntry[];
}

/** Told the rows done so far, out of all there are. */
export type Progress = (done: number, total: number, table: string) => void;

/** In place of a table's name, when it is a store's objects that are counted. */
export const OBJECTS = 'objects';

export const rowsIn = ({ tables }: Header) => tables.reduce((sum, { rows }) => sum + rows, 0);

export const NEWLINE = 10;
const OPENING = `{"format":"${FORMAT.format}"`;

/** How many whole lines, up to `most`, a chunk has, and where the last of those ends. */
export function countLines(chunk: Buffer, most = Infinity) {
  let [lines, end] = [0, 0];
  while (lines < most) {
    const at = chunk.indexOf(NEWLINE, end);
    if (at < 0) break;
    [lines, end] = [lines + 1, at + 1];
  }
  return { lines, end };
}

/** A file's path, or anything else that can give a backup's text. */
export type Source = string | { name: string; open: () => Readable };

export const nameOfSource = (source: Source) => (typeof source === 'string' ? source : source.name);

// A failure on either side reaches whoever is reading the chunks.
const unpack = (file: string) =>
  pipeline(createReadStream(file), createGunzip({ chunkSize: 256 * 1_024 }), () => undefined);

export class BackupReader {
  private readonly name: string;
  private readonly stream: Readable;
  private readonly chunks: AsyncIterator<Buffer, undefined>;
  private rest?: Buffer;
  private isKnown = false;

  private constructor(source: Source) {
    this.name = nameOfSource(source);
    this.stream = typeof source === 'string' ? unpack(source) : source.open();
    this.chunks = this.stream[Symbol.asyncIterator]();
  }

  static async read<T>(
    source: Source,
    use: (reader: BackupReader, header: Header) => Promise<T>,
  ): Promise<T> {
    const reader = new BackupReader(source);
    try {
      return await use(reader, await reader.header());
    } finally {
      reader.stream.destroy();
    }
  }

  async *lines(count: number, onLines?: (lines: number) => void): AsyncGenerator<Buffer> {
    for (let left = count; left > 0;) {
      const chunk = await this.next();
      if (!chunk) throw this.refusal('it ends early');
      const { lines, end } = countLines(chunk, left);
      left -= lines;
      if (left === 0 && end < chunk.length) this.rest = chunk.subarray(end);
      yield left === 0 ? chunk.subarray(0, end) : chunk;
      onLines?.(lines);
    }
  }

  /** Reaching the end is what checks gzip's checksum. */
  async finish(): Promise<void> {
    if (await this.next()) throw this.refusal('it has more rows than it lists');
  }

  private async header(): Promise<Header> {
    this.rest = await this.next();
    if (!this.rest?.toString('utf8', 0, OPENING.length).startsWith(OPENING)) throw this.refusal('');
    this.isKnown = true;
    const parts = [];
    for await (const part of this.lines(1)) parts.push(part);
    try {
      return JSON.parse(Buffer.concat(parts).toString()) as Header;
    } catch {
      throw this.refusal('its header cannot be read');
    }
  }

  private async next(): Promise<Buffer | undefined> {
    const { rest } = this;
    this.rest = undefined;
    if (rest) return rest;
    try {
      return (await this.chunks.next()).value;
    } catch (error) {
      if (error instanceof StartupError) throw error;
      if (String(codeOf(error)).startsWith('Z_')) throw this.refusal(messageOf(error));
      throw new StartupError(`${this.name} cannot be read (${messageOf(error)}).`);
    }
  }

  private refusal(reason: string) {
    return new StartupError(
      this.isKnown
        ? `${this.name} is damaged: ${reason}.`
        : `${this.name} is damaged, or is not a Firstday backup.`,
    );
  }
}
