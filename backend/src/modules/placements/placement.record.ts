import * as column from '../../core/records/export-columns.js';
import { partOf, HELD } from '../../core/records/personal-data.js';
import type { ExportedRecord } from '../../core/records/record-definition.js';
import { ROLE_COLUMNS, CANDIDATE_COLUMN } from '../jobs/job-role.record.js';
import { withHire } from './placement-reader.js';
import { PLACEMENT_STATUS, toHireDto } from './placement.dto.js';

const IS_HIRE = 'row.candidate_id = ANY(:candidateIds)';

export const PLACEMENT_RECORD: ExportedRecord = {
  table: 'placements',
  noun: 'placement',
  export: {
    name: 'placements',
    columns: [
      column.ID,
      ...ROLE_COLUMNS,
      CANDIDATE_COLUMN,
      column.words('Status', PLACEMENT_STATUS),
      column.date('Start date', 'row.start_date'),
      column.money('Fee including GST', 'row.fee_cents'),
      column.text('Replacement', `CASE WHEN row.replaces_id IS NULL THEN 'No' ELSE 'Yes' END`),
      column.date(
        'Guarantee ends',
        'CASE WHEN row.replaces_id IS NULL THEN row.guarantee_ends_on END',
      ),
      column.date('Claimed', 'row.claimed_on'),
      column.text('Reason for the claim', 'row.claim_reason'),
      column.CREATED,
    ],
  },
  personalData: {
    columns: {
      claim_reason: 'text',
      payment_time: 'generated',
    },

    partOf: partOf({ job_role: 'row.job_role_id' }),
    // It stays without them, as its invoice and its role's guarantee depend on it.
    own: {
      where: IS_HIRE,
      staysWhere: 'true',
      summary: 'placements',
      download: async ({ tx, ids }) => ({
        placements: (await withHire(tx).where(HELD, { ids }).getMany()).map((placement) => ({
          ...toHireDto(placement),
          roleTitle: placement.jobRole.title,
          clientName: placement.jobRole.clientCompany.companyName,
          claimReason: placement.claimReason,
        })),
      }),
    },
    clear: [{ where: IS_HIRE, set: { candidate_id: null, claim_reason: null } }],
  },
};
