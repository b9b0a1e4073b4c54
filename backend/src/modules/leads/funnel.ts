/** How far a lead has come, as SQL for the lead `row`. Reports and the list's filter share it. */
import type { Wait } from '../../platform/listing/waits.js';

export const STAGES = ['lead', 'contacted', 'booked', 'client', 'signed', 'hired', 'paid'] as const;

/** A client's outcomes are credited to its first lead alone, so that none is counted twice. */
export const firstLeadOf = (client: string, column = 'id') =>
  `SELECT first.${column} FROM leads first WHERE first.client_company_id = ${client}
   ORDER BY first.created_at, first.id LIMIT 1`;

/** An index into `STAGES`, up to `client`. */
export const OWN_STAGE = `CASE
  WHEN row.client_company_id IS NOT NULL OR row.status = 'client' THEN 3
  WHEN row.booked_at IS NOT NULL OR row.call_completed_at IS NOT NULL OR row.status IN ('booked', 'call_done') THEN 2
  WHEN row.contacted_at IS NOT NULL OR row.status = 'contacted' THEN 1 ELSE 0 END`;

/** The leads that have gone past `client`, with their `stage`. */
export const LATER_STAGES = `
  SELECT DISTINCT ON (client_company_id) first.id, first.created_at, reached.stage
  FROM (SELECT client_company_id, max(stage) AS stage FROM (
          SELECT client_company_id, 4 AS stage FROM proposals WHERE status = 'signed'
          UNION ALL SELECT client_company_id, 5 FROM placements JOIN job_roles ON job_roles.id = job_role_id
            WHERE withdrawn_at IS NULL
          UNION ALL SELECT client_company_id, 6 FROM invoices
            WHERE paid_on IS NOT NULL AND placement_id IS NOT NULL AND credited_cents < total_cents) outcomes
        GROUP BY client_company_id) reached
  JOIN leads first USING (client_company_id)
  ORDER BY client_company_id, first.created_at, first.id`;

/** Whether it has reached any of the stages named in the array `stages`. */
export function hasReached(stages: string): string {
  const least = `(SELECT min(array_position('{${STAGES.join()}}', one)) - 1 FROM unnest(CAST(${stages} AS text[])) one)`;
  return `${OWN_STAGE} >= ${least} OR row.id IN (SELECT id FROM (${LATER_STAGES}) later WHERE stage >= ${least})`;
}

export const FIRST_REPLY: Wait = {
  from: 'row.first_asked_at',
  to: 'row.first_replied_at',
  edges: [1, 4, 24, 72],
};
