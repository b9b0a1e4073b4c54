import { In } from 'typeorm';
import { IS_ABOUT_PERSON, partOf } from '../../core/records/personal-data.js';
import type { RecordDefinition } from '../../core/records/record-definition.js';
import { toFollowUpDto } from './follow-up.dto.js';
import { FollowUp } from './follow-up.entity.js';

export const FOLLOW_UP_RECORDS: RecordDefinition[] = [
  {
    table: 'follow_ups',
    noun: 'follow-up',
    personalData: {
      columns: { description: 'text', due_time: 'generated' },
      partOf: partOf({
        lead: 'row.lead_id',
        client: 'row.client_company_id',
        candidate: 'row.candidate_id',
        job_role: 'row.job_role_id',
        proposal: 'row.proposal_id',
        invoice: 'row.invoice_id',
      }),
      own: {
        where: IS_ABOUT_PERSON,
        download: async ({ tx, ids }) => ({
          followUps: (
            await tx.find(FollowUp, { where: { id: In(ids) }, order: { id: 'ASC' } })
          ).map(toFollowUpDto),
        }),
      },
    },
  },
];
