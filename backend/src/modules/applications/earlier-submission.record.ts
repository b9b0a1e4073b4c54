import { In } from 'typeorm';
import { partOf } from '../../core/records/personal-data.js';
import type { RecordDefinition } from '../../core/records/record-definition.js';
import { EarlierSubmission } from './earlier-submission.entity.js';

export const EARLIER_SUBMISSION_RECORD: RecordDefinition = {
  table: 'earlier_submissions',
  noun: 'earlier application',
  personalData: {
    columns: {
      full_name: 'name',
      email: 'address',
      phone: 'phone',
      location: 'text',
      experience: 'text',
      answers: 'text',
      resume_refusal: 'generated',
    },
    partOf: partOf({
      candidate: 'SELECT candidate_id FROM applications WHERE id = row.application_id',
    }),
    own: {
      where:
        'row.application_id IN (SELECT id FROM applications WHERE candidate_id = ANY(:candidateIds))',
      download: async ({ tx, ids }) =>
        ids.length === 0
          ? {}
          : {
              earlierSubmissions: await tx.find(EarlierSubmission, {
                where: { id: In(ids) },
                order: { id: 'ASC' },
              }),
            },
    },
  },
};
