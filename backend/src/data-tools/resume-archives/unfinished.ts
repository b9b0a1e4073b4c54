import { ConflictException } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { UnfinishedArchiveDto } from './archive.dto.js';

const and = new Intl.ListFormat('en-AU');

/** The zips that still hold files or a spreadsheet, in which nobody can be looked for. */
export const unfinishedArchives = (db: EntityManager): Promise<UnfinishedArchiveDto[]> =>
  db.query(
    `SELECT id, name, CASE WHEN started_at IS NULL THEN 'ready' ELSE 'importing' END AS status
     FROM resume_archives archive
     WHERE started_at IS NULL
       OR EXISTS (SELECT FROM archive_files WHERE archive_id = archive.id AND outcome = 'pending')
     ORDER BY id`,
  );

export async function assertArchivesFinished(db: EntityManager): Promise<void> {
  const names = (await unfinishedArchives(db)).map(({ name }) => name);
  if (names.length === 0) return;
  const it = names.length === 1 ? 'it' : 'each';
  throw new ConflictException(
    `Nothing was erased, as they may be in ${and.format(names)}. Finish importing ${it}, or discard it, and then erase them.`,
  );
}
