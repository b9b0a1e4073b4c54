/** The funnel, and where leads and revenue came from. */
import type { EntityManager } from 'typeorm';
import { firstLeadOf, LATER_STAGES, OWN_STAGE, STAGES } from '../../modules/leads/funnel.js';
import { type Credit, lastTouchBefore, lastTouchOf } from '../../modules/leads/touches.js';
import type { Period } from './period.js';
import { MONEY_MOVED, sum } from './records.js';
import type { OriginDto, ReportDto } from './report.dto.js';

const MOST_CAMPAIGNS = 25;

interface Origin {
  source: string;
  leadSource: string | null;
  count: number;
}

/** What is credited with a lead and with an invoice, and the filters that list the same records. */
const CREDITED = {
  first: {
    lead: 'SELECT row.source, row.lead_source',
    invoice: firstLeadOf('invoices.client_company_id', '*'),
    filters: { source: 'source', leadSource: 'leadSource' },
  },
  last: {
    lead: lastTouchOf('row', '*'),
    invoice: lastTouchBefore('invoices', '*'),
    filters: { source: 'lastSource', leadSource: 'lastLeadSource' },
  },
};

export async function leadFigures(
  db: EntityManager,
  { from, to, since, until }: Period,
  credit: Credit,
  shown: { funnel: boolean; money: boolean },
): Promise<Pick<ReportDto, 'funnel' | 'sources' | 'campaigns'>> {
  const credited = CREDITED[credit];
  const leads = !shown.funnel
    ? []
    : await db.query<(Origin & { stage: number })[]>(
        `SELECT credited.source, credited.lead_source AS "leadSource", ${OWN_STAGE} AS stage, count(*)::integer
       FROM leads row, LATERAL (${credited.lead}) credited 
       WHERE row.created_at BETWEEN $1 AND $2 AND row.set_aside_at IS NULL GROUP BY 1, 2, 3`,
        [since, until],
      );
  const later = !shown.funnel
    ? []
    : await db.query<{ stage: number; count: number }[]>(
        `SELECT stage, count(*)::integer FROM (${LATER_STAGES}) later WHERE created_at BETWEEN $1 AND $2 GROUP BY 1`,
        [since, until],
      );
  const paid = !shown.money
    ? []
    : await db.query<(Origin & { totalCents: number })[]>(
        `SELECT coalesce(source, 'none') AS source, lead_source AS "leadSource", count(*)::integer,
              sum(moved.cents)::float AS "totalCents"
       FROM (SELECT invoice_id, sum(cents) AS cents FROM (${MONEY_MOVED}) money GROUP BY 1) moved
       JOIN invoices ON invoices.id = moved.invoice_id
       LEFT JOIN LATERAL (${credited.invoice}) credited ON true GROUP BY 1, 2`,
        [from, to],
      );
  const cohort = { createdSince: since, createdUntil: until };

  function origins(field: 'source' | 'leadSource'): OriginDto[] {
    const filter = credited.filters[field];
    const byName = new Map<string | null, OriginDto>();
    function originOf({ [field]: name }: Origin) {
      const origin = byName.get(name) ?? {
        name: name ?? '',
        leads: {
          count: 0,
          list: 'leads',
          filter:
            name === 'none' && field === 'source' ? { id: [] } : { ...cohort, [filter]: name },
        },
        paid: {
          count: 0,
          totalCents: 0,
          list: 'invoices',
          filter: { paymentsIn: `${from}/${to}`, [filter]: name },
        },
      };
      byName.set(name, origin);
      return origin;
    }
    for (const row of leads) originOf(row).leads.count += row.count;
    for (const row of paid) {
      originOf(row).paid.count += row.count;
      originOf(row).paid.totalCents += row.totalCents;
    }
    byName.delete(null);
    return [...byName.values()].sort(
      (a, b) =>
        b.paid.totalCents - a.paid.totalCents ||
        b.leads.count - a.leads.count ||
        a.name.localeCompare(b.name),
    );
  }

  return {
    funnel: (shown.funnel ? STAGES : []).map((stage, at) => ({
      stage,
      count: sum<{ stage: number; count: number }>(
        at > STAGES.indexOf('client') ? later : leads,
        (row) => (row.stage >= at ? row.count : 0),
      ),
      list: 'leads',
      filter: { ...cohort, reached: stage },
    })),
    sources: origins('source'),
    campaigns: origins('leadSource').slice(0, MOST_CAMPAIGNS),
  };
}
