import { setImmediate as othersTurn } from 'node:timers/promises';
import { promisify } from 'node:util';
import { Parser } from 'htmlparser2';
import yauzl, { type Entry, type Options, type ZipFile } from 'yauzl';

const MOST_ENTRIES = 2_000;
const LONGEST_TAG_OR_TEXT = 2_000_000;

/** How far an archive may unpack, and what its reader throws in its own words. */
export interface ArchiveRules {
  megabytes: number;
  damaged: () => Error;
  unpacksTooFar: () => Error;
}

export interface XmlReader {
  open?: (name: string, attributes: Partial<Record<string, string>>) => void;
  text?: (text: string) => void;
  close?: (name: string) => void;
}

/** The zip file that a workbook or a Word document is, whose parts are read as streams. */
export class Archive {
  private constructor(
    private readonly zip: ZipFile,
    private readonly entries: Map<string, Entry>,
    private readonly damaged: () => Error,
  ) {}

  /** The stated sizes can be trusted here, as reading fails once a part outgrows its own. */
  static async open(
    bytes: Buffer,
    { megabytes, damaged, unpacksTooFar }: ArchiveRules,
  ): Promise<Archive> {
    const entries = new Map<string, Entry>();
    try {
      const zip = await promisify<Buffer, Options, ZipFile>(yauzl.fromBuffer)(bytes, {});
      if (zip.entryCount > MOST_ENTRIES) throw damaged();
      zip.on('entry', (entry: Entry) => entries.set(entry.fileName.toLowerCase(), entry));
      await new Promise((resolve, reject) => zip.on('end', resolve).on('error', reject));
      const unpacked = [...entries.values()].reduce(
        (sum, entry) => sum + entry.uncompressedSize,
        0,
      );
      if (unpacked <= megabytes * 1e6) return new Archive(zip, entries, damaged);
    } catch {
      throw damaged();
    }
    throw unpacksTooFar();
  }

  /** In lower case. */
  get paths(): string[] {
    return [...this.entries.keys()].sort();
  }

  has(path: string): boolean {
    return this.entries.has(path.toLowerCase());
  }

  async read(path: string, reader: XmlReader): Promise<void> {
    if (!this.has(path)) return;
    const steps = this.readInSteps(path, reader);
    while (!(await steps.next()).done);
  }

  /** Yields the share read so far, after each piece. */
  async *readInSteps(path: string, { open, text, close }: XmlReader): AsyncGenerator<number> {
    const entry = this.entries.get(path.toLowerCase());
    if (!entry) throw this.damaged();
    // Some programs put a namespace's prefix on every name.
    const local = (name: string) => name.slice(name.indexOf(':') + 1);
    let [read, lastTagAt] = [0, 0];
    const parser = new Parser(
      {
        onopentag(name, attributes) {
          lastTagAt = read;
          open?.(local(name), attributes);
        },
        ontext: text,
        onclosetag: (name) => close?.(local(name)),
      },
      { xmlMode: true },
    );
    const decoder = new TextDecoder();
    for await (const piece of this.piecesOf(entry)) {
      read += piece.length;
      if (read - lastTagAt > LONGEST_TAG_OR_TEXT + piece.length) throw this.damaged();
      parser.write(decoder.decode(piece, { stream: true }));
      yield read / entry.uncompressedSize;
      await othersTurn();
    }
  }

  private async *piecesOf(entry: Entry): AsyncGenerator<Buffer> {
    try {
      const open = promisify<Entry, NodeJS.ReadableStream>(this.zip.openReadStream.bind(this.zip));
      yield* (await open(entry)) as AsyncIterable<Buffer>;
    } catch {
      throw this.damaged();
    }
  }
}
