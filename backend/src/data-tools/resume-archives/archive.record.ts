import { In } from 'typeorm';
import { partOf } from '../../core/records/personal-data.js';
import type { RecordDefinition } from '../../core/records/record-definition.js';
import { ArchiveFile } from './archive.entities.js';

export const ARCHIVE_RECORDS: RecordDefinition[] = [
  { table: 'resume_archives', noun: 'zip of resumes', personalData: { columns: { name: 'text' } } },
  {
    table: 'archive_files',
    noun: 'line in the report of a zip',
    personalData: {
      columns: { path: 'text', outcome: 'generated', reason: 'generated' },
      partOf: partOf({ candidate: 'row.candidate_id' }),
      own: {
        where: `row.candidate_id = ANY(:candidateIds) OR row.resume_id IN (SELECT id FROM resumes
          WHERE candidate_id = ANY(:candidateIds) OR (candidate_id IS NULL AND suggestions ->> 'email' = ANY(:ownEmails)))`,
        async download({ tx, ids }) {
          const files = await tx.findBy(ArchiveFile, { id: In(ids) });
          return files.length === 0 ? {} : { importedFiles: files.map(({ path }) => path) };
        },
      },
    },
  },
];
