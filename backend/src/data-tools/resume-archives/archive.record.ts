import { In } from 'typeorm';
import { partOf } from '../../core/records/personal-data.js';
import type { RecordDefinition } from '../../core/records/record-definition.js';
import { isOwnResume } from '../../modules/candidates/resumes/resume.record.js';
import { ArchiveFile } from './archive.entities.js';
import { hasNameOf } from './pairing.js';

export const ARCHIVE_RECORDS: RecordDefinition[] = [
  { table: 'resume_archives', noun: 'zip of resumes', personalData: { columns: { name: 'text' } } },
  {
    table: 'archive_files',
    noun: 'line in the report of a zip',
    personalData: {
      columns: { path: 'text', outcome: 'generated', reason: 'generated' },
      partOf: partOf({ candidate: 'row.candidate_id' }),
      titleColumn: 'path',
      own: {
        where: `row.candidate_id = ANY(:candidateIds)
          OR row.resume_id IN (SELECT id FROM resumes resume WHERE ${isOwnResume('resume')})`,
        // A file that was skipped, or is nobody's yet, is known only by its name.
        async findMore(tx, { names }) {
          const files = await tx.query<{ id: number; path: string }[]>(
            `SELECT file.id, path FROM archive_files file LEFT JOIN resumes resume ON resume.id = resume_id
             WHERE file.candidate_id IS NULL AND resume.candidate_id IS NULL`,
          );
          const isTheirs = hasNameOf(names);
          return files.filter(({ path }) => isTheirs(path)).map(({ id }) => id);
        },
        async download({ tx, ids }) {
          const files = await tx.findBy(ArchiveFile, { id: In(ids) });
          return files.length === 0 ? {} : { importedFiles: files.map(({ path }) => path) };
        },
      },
    },
  },
];
