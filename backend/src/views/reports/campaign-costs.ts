/** A period's spend, against what the leads of that period have since become. */
import { type EntityManager, LessThanOrEqual, MoreThanOrEqual } from 'typeorm';
import { Spend } from '../../modules/campaign-spend/spend.entity.js';
import { firstLeadOf } from '../../modules/leads/funnel.js';
import { campaignKey, spendWithin } from '../../shared/spend.js';
import type { CampaignCostsDto, CostsDto } from './business.dto.js';
import type { Period } from './period.js';
import { HIRE_FEE, IS_HIRE, recordsWith, sum } from './records.js';

const MOST_WITHOUT_SPEND = 25;

interface Won {
  id: number;
  name: string;
  hireIds: number[] | null;
  feeCents: number | null;
}

interface Campaign {
  name: string;
  /** As its leads have it. */
  spellings: string[];
  leads: number;
  clients: Won[];
  spendCents: number;
}

const LEADS = `
  SELECT lead_source AS name, count(*)::integer FROM leads
  WHERE created_at BETWEEN $1 AND $2 AND set_aside_at IS NULL GROUP BY 1 ORDER BY 2 DESC, 1`;

const CLIENTS = `
  SELECT lead.client_company_id AS id, lead.lead_source AS name, hires."hireIds", hires."feeCents"
  FROM leads lead
  LEFT JOIN (SELECT role.client_company_id, array_agg(hire.id) AS "hireIds", sum(${HIRE_FEE})::float AS "feeCents"
             FROM placements hire JOIN job_roles role ON role.id = hire.job_role_id
             WHERE ${IS_HIRE} GROUP BY 1) hires USING (client_company_id)
  WHERE lead.created_at BETWEEN $1 AND $2 AND lead.set_aside_at IS NULL AND lead.client_company_id IS NOT NULL
    AND (hires.client_company_id IS NOT NULL
      OR lead.client_company_id IN (SELECT client_company_id FROM proposals WHERE status = 'signed'))
    AND lead.id = (${firstLeadOf('lead.client_company_id')})`;

async function campaignsIn(db: EntityManager, period: Period): Promise<Campaign[]> {
  const byKey = new Map<string, Campaign>();
  function named(name: string) {
    const key = campaignKey(name);
    const campaign = byKey.get(key) ?? {
      name,
      spellings: [],
      leads: 0,
      clients: [],
      spendCents: 0,
    };
    byKey.set(key, campaign);
    return campaign;
  }
  const span = [period.since, period.until];
  for (const { name, count } of await db.query<{ name: string; count: number }[]>(LEADS, span)) {
    named(name).spellings.push(name);
    named(name).leads += count;
  }
  for (const client of await db.query<Won[]>(CLIENTS, span))
    named(client.name).clients.push(client);
  const entries = await db.findBy(Spend, {
    startsOn: LessThanOrEqual(period.to),
    endsOn: MoreThanOrEqual(period.from),
  });
  for (const entry of entries) named(entry.campaign).spendCents += spendWithin(entry, period);
  return [...byKey.values()];
}

export async function campaignCosts(
  db: EntityManager,
  period: Period,
  shown: { funnel: boolean },
): Promise<CampaignCostsDto> {
  function costsOf(some: Campaign[], isAll = false): CostsDto {
    const spendCents = sum(some, (one) => one.spendCents);
    const clients = some.flatMap((one) => one.clients);
    const clientIds = clients.map(({ id }) => id);
    const hireIds = clients.flatMap((one) => one.hireIds ?? []);
    const each = (count: number) => (spendCents && count ? Math.round(spendCents / count) : null);
    const filter = {
      createdSince: period.since,
      createdUntil: period.until,
      ...(!isAll && { leadSource: some.flatMap(({ spellings }) => spellings) }),
    };
    return {
      spendCents,
      leads: shown.funnel ? { count: sum(some, (one) => one.leads), list: 'leads', filter } : null,
      clients: recordsWith('client-companies', clientIds),
      hires: recordsWith('placements', hireIds),
      feeCents: sum(clients, (one) => one.feeCents ?? 0),
      perClientCents: each(clientIds.length),
      perHireCents: each(hireIds.length),
    };
  }

  const campaigns = (await campaignsIn(db, period)).sort(
    (a, b) => b.spendCents - a.spendCents || b.clients.length - a.clients.length,
  );
  const withSpend = campaigns.filter(({ spendCents }) => spendCents > 0);
  const others = campaigns
    .filter(({ spendCents, clients }) => spendCents === 0 && (shown.funnel || clients.length > 0))
    .slice(0, MOST_WITHOUT_SPEND);
  return {
    campaigns: [...withSpend, ...others].map((one) => ({ name: one.name, ...costsOf([one]) })),
    withSpend: costsOf(withSpend),
    all: costsOf(campaigns, true),
  };
}
