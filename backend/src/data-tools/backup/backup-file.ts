/**
 * A backup is gzip of text: a header as one line of JSON, then each table's rows in turn in
 * PostgreSQL's COPY format, one to a line. Gzip's checksum and the row counts reveal damage.
 */
import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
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

export const rowsIn = ({ tables }: Header) => tables.reduce((sum, { rows }) => sum + rows, 0);

const NEWLINE = 10;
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

export class BackupReader {
  private readonly stream = createGunzip({ chunkSize: 256 * 1_024 });
  private readonly chunks: AsyncIterator<Buffer, undefined> = this.stream[Symbol.asyncIterator]();
  private rest?: Buffer;
  private isKnown = false;

  private constructor(private readonly file: string) {
    // A failure on either side reaches whoever is reading the chunks.
    pipeline(createReadStream(file), this.stream, () => undefined);
  }

  static async read<T>(
    file: string,
    use: (reader: BackupReader, header: Header) => Promise<T>,
  ): Promise<T> {
    const reader = new BackupReader(file);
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
      if (String(codeOf(error)).startsWith('Z_')) throw this.refusal(messageOf(error));
      throw new StartupError(`${this.file} cannot be read (${messageOf(error)}).`);
    }
  }

  private refusal(reason: string) {
    return new StartupError(
      this.isKnown
        ? `${this.file} is damaged: ${reason}.`
        : `${this.file} is damaged, or is not a Firstday backup.`,
    );
  }
}
