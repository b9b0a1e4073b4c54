import { byChoice, byInteger, byText, type ListSpec } from '../../platform/listing/list-spec.js';
import { ACTIVITY_SEARCH } from './activity-search.js';
import { ACTIVITY_KINDS } from './activity.entity.js';

/** A client's history takes in that of the leads, roles and proposals that belong to it. */
const aboutClients = (ids: string) =>
  [
    `row.client_company_id = ANY(${ids})`,
    ...Object.entries({ lead_id: 'leads', job_role_id: 'job_roles', proposal_id: 'proposals' }).map(
      ([column, table]) =>
        `row.${column} = ANY(ARRAY(SELECT id FROM ${table} WHERE client_company_id = ANY(${ids})))`,
    ),
    // One written from a lead has no client until it is signed.
    `row.proposal_id = ANY(ARRAY(SELECT id FROM proposals WHERE client_company_id IS NULL
       AND lead_id = ANY(ARRAY(SELECT id FROM leads WHERE client_company_id = ANY(${ids})))))`,
  ].join(' OR ');

/** A lead's history takes in that of its proposals. */
const aboutLeads = (ids: string) =>
  `row.lead_id = ANY(${ids})
   OR row.proposal_id = ANY(ARRAY(SELECT id FROM proposals WHERE lead_id = ANY(${ids})))`;

export const ACTIVITY_LIST: ListSpec = {
  name: 'activity',
  sort: [],
  filters: {
    kind: byChoice('row.kind', ACTIVITY_KINDS),
    leadId: { ...byInteger('row.lead_id'), condition: aboutLeads },
    clientCompanyId: { ...byInteger('row.client_company_id'), condition: aboutClients },
    jobRoleId: byInteger('row.job_role_id'),
    candidateId: byInteger('row.candidate_id'),
    proposalId: byInteger('row.proposal_id'),
    invoiceId: byInteger('row.invoice_id'),
    event: byText('row.event'),
  },
  search: ACTIVITY_SEARCH,
};
