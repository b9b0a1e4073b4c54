import { filedUnder } from '../../core/search/sources.js';
import { proposalOwnerIn } from '../../core/staff/owners.js';
import { indexedSearch } from '../../platform/listing/indexed-search.js';
import {
  type ListSpec,
  alphabetical,
  narrowedBy,
  byChoice,
  byInteger,
  byFlag,
  atOrBefore,
  atOrAfter,
} from '../../platform/listing/list-spec.js';
import { type Wait, byBand } from '../../platform/listing/waits.js';
import { PROPOSAL_STATUSES } from './entities/proposal.entity.js';
import { STATUS_NOW } from './proposal-rules.js';
import { PROPOSAL_RECORD } from './proposal.record.js';

export const TO_SIGNATURE: Wait = {
  from: 'row.sent_at',
  to: 'row.signed_at',
  edges: [24, 72, 168, 336],
};

/** One written from a lead has no client until it is signed, though the lead may have by then. */
const ofClients = (ids: string) =>
  `row.client_company_id = ANY(${ids}) OR (row.client_company_id IS NULL
   AND row.lead_id = ANY(ARRAY(SELECT id FROM leads WHERE client_company_id = ANY(${ids}))))`;

export const PROPOSAL_LIST: ListSpec = {
  name: 'proposals',
  sort: [
    alphabetical('clientName'),
    alphabetical('roleTitle'),
    ['investmentAmount', 'row.feeCents'],
    ['status', STATUS_NOW],
    'sentAt',
    'expiresAt',
    'signedAt',
    'updatedAt',
  ],
  filters: {
    status: narrowedBy(
      byChoice(STATUS_NOW, PROPOSAL_STATUSES),
      (wanted) =>
        `row.status = ANY(${wanted}) OR ('expired' = ANY(${wanted}) AND row.status = 'sent')`,
    ),
    clientCompanyId: { ...byInteger('row.client_company_id'), condition: ofClients },
    hasClient: byFlag('row.client_company_id IS NOT NULL'),
    leadId: byInteger('row.lead_id'),
    jobRoleId: byInteger('row.job_role_id'),
    assignedTo: byInteger(proposalOwnerIn('row')),
    viewed: byFlag(
      `EXISTS (SELECT FROM proposal_events event
               WHERE event.proposal_id = row.id AND event.event_type = 'view')`,
    ),
    renewalRequested: byFlag('row.renewal_requested_at IS NOT NULL'),
    expiresBy: atOrBefore('row.expires_at'),
    signedSince: atOrAfter('row.signed_at'),
    signedUntil: atOrBefore('row.signed_at'),
    signingBand: byBand(TO_SIGNATURE),
    archived: byFlag('row.archived_at IS NOT NULL'),
  },
  search: { ...indexedSearch(PROPOSAL_RECORD.search), attached: filedUnder('proposal_id') },
};
