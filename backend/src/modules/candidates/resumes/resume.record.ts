import { In } from 'typeorm';
import { partOf } from '../../../core/records/personal-data.js';
import type { RecordDefinition } from '../../../core/records/record-definition.js';
import { Resume } from './resume.entity.js';
import { unconfirmedResumesOf } from './unconfirmed.js';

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
      where: 'row.candidate_id = ANY(:candidateIds)',
      findMore: unconfirmedResumesOf,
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
