import { In } from 'typeorm';
import { partOf } from '../../core/records/personal-data.js';
import type { RecordDefinition } from '../../core/records/record-definition.js';
import { unconfirmedResumesOf } from '../../modules/candidates/resumes/unconfirmed.js';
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
          OR row.resume_id IN (SELECT id FROM resumes WHERE candidate_id = ANY(:candidateIds))`,
        // A file that was skipped is known only by its name.
        async findMore(tx, person) {
          const files = await tx.query<{ id: number; path: string; isOwnResume: boolean | null }[]>(
            `SELECT file.id, path, resume_id = ANY($1) AS "isOwnResume"
             FROM archive_files file LEFT JOIN resumes resume ON resume.id = resume_id
             WHERE resume_id = ANY($1) OR (file.candidate_id IS NULL AND resume.candidate_id IS NULL)`,
            [await unconfirmedResumesOf(tx, person)],
          );
          const hasTheirName = hasNameOf(person.names);
          return files
            .filter(({ path, isOwnResume }) => isOwnResume === true || hasTheirName(path))
            .map(({ id }) => id);
        },
        async download({ tx, ids }) {
          const files = await tx.findBy(ArchiveFile, { id: In(ids) });
          return files.length === 0 ? {} : { importedFiles: files.map(({ path }) => path) };
        },
      },
    },
  },
];
