import { In } from 'typeorm';
import { partOf } from '../../../core/records/personal-data.js';
import type { RecordDefinition } from '../../../core/records/record-definition.js';
import { Resume } from './resume.entity.js';

/** SQL for a person's resumes. One that staff have yet to confirm is theirs if it gives their address, or their name and phone. */
export const isOwnResume = (row: string): string => `
  ${row}.candidate_id = ANY(:candidateIds) OR (${row}.candidate_id IS NULL AND (
    ${row}.suggestions ->> 'email' = ANY(:ownEmails) OR (
      name_key(${row}.suggestions ->> 'fullName') IN (SELECT name_key(unnest(CAST(:names AS text[]))))
      AND search_phone(${row}.suggestions ->> 'phone') IN (SELECT search_phone(unnest(CAST(:phones AS text[])))))))`;

export const RESUME_RECORD: RecordDefinition = {
  table: 'resumes',
  noun: 'resume',
  personalData: {
    columns: {
      name: 'text',
      problem: 'text',
      suggestions: 'text',
      text: 'text',
      words: 'words',
      claims: 'words',
      suggested_location: 'derived',
      media_type: 'generated',
      sha256: 'generated',
      status: 'generated',
    },

    partOf: partOf({ candidate: 'row.candidate_id' }),
    titleColumn: 'name',
    own: {
      where: isOwnResume('row'),
      summary: 'resumes',
      async download({ tx, ids }) {
        const resumes = await tx.find(Resume, {
          select: { id: true, createdAt: true, name: true, mediaType: true, bytes: true },
          where: { id: In(ids) },
        });
        return {
          resumes: resumes.map(({ bytes, ...resume }) => ({
            ...resume,
            base64: bytes.toString('base64'),
          })),
        };
      },
    },
  },
};
