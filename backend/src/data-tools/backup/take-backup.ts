import { createWriteStream } from 'node:fs';
import { rename } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import type pg from 'pg';
import { to as copyTo } from 'pg-copy-streams';
import { countLines, type Header, type Progress, rowsIn } from './backup-file.js';
import { copyTarget } from './catalogue.js';
import { removeDeadDrafts, withDraft } from './drafts.js';
import { withSnapshot } from './snapshot.js';

interface BackupOptions {
  takenAt: Date;
  onProgress?: Progress;
  signal?: AbortSignal;
}

/** Writes the database as it was at one instant. The file appears only once it is whole. */
export async function takeBackup(
  connectionString: string,
  file: string,
  { takenAt, onProgress, signal }: BackupOptions,
): Promise<Header> {
  await removeDeadDrafts(file);
  return withSnapshot(connectionString, takenAt, (client, header) =>
    withDraft(file, async (draft) => {
      await pipeline(
        contents(client, header, onProgress),
        createGzip(),
        createWriteStream(draft, { mode: 0o600, flush: true }),
        { signal },
      );
      await rename(draft, file);
      return header;
    }),
  );
}

async function* contents(client: pg.Client, header: Header, onProgress?: Progress) {
  yield Buffer.from(`${JSON.stringify(header)}\n`);
  let done = 0;
  for (const table of header.tables) {
    const rows: AsyncIterable<Buffer> = client.query(copyTo(`COPY ${copyTarget(table)} TO STDOUT`));
    for await (const chunk of rows) {
      yield chunk;
      done += countLines(chunk).lines;
      onProgress?.(done, rowsIn(header), table.name);
    }
  }
}
