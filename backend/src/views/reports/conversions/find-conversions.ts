/** A period's signatures and payments, each with the Google click that won it. */
import type { EntityManager } from 'typeorm';
import { guarded } from '../../../platform/files/cells.js';
import { GOOGLE_ADS } from '../../../shared/conversions.js';
import { DAY } from '../../../shared/dates.js';
import type { Period } from '../period.js';
import type { Outcome } from './conversions.dto.js';

export interface Click {
  parameter: 'gclid' | 'wbraid' | 'gbraid';
  id: string;
  /** When a form first carried it. The click itself was a little earlier. */
  at: string;
}

interface Found {
  kind: keyof typeof GOOGLE_ADS.names;
  /** The proposal's, or the invoice's. */
  id: number;
  orderId: string;
  at: Date;
  cents: number;
  /** Latest first. */
  clicks: Click[] | null;
}

export type Conversion = Omit<Found, 'clicks'> & { outcome: Outcome; click?: Click };

/**
 * A payment has a day but no time. It is given one in the day's last hour, by its hire, so that it
 * is the same in every export, and Google does not take two on one day for a duplicate.
 */
const CONVERSIONS = `
  SELECT kind, id, order_id AS "orderId", at, cents, (
    SELECT json_agg(click ORDER BY click.at DESC, click.parameter = 'gclid' DESC, click.parameter DESC) FROM (
      SELECT parameter, form.campaign ->> parameter AS id, min(form.created_at) AS at
      FROM leads lead JOIN submissions form ON form.lead_id = lead.id, unnest('{gclid,wbraid,gbraid}'::text[]) parameter
      WHERE lead.client_company_id = conversion.client_company_id AND form.created_at <= conversion.won_at
        AND form.campaign ->> parameter <> ''
      GROUP BY 1, 2) click) AS clicks
  FROM (
    SELECT 'signed' AS kind, id, 'proposal-' || id AS order_id, signed_at AS at, fee_cents AS cents,
      client_company_id, signed_at AS won_at
    FROM proposals WHERE signed_at BETWEEN $1 AND $2
    UNION ALL
    SELECT 'paid', invoice.id, 'hire-' || hire.id,
      (invoice.paid_on + time '23:00' + hire.id % 3600 * interval '1 second') AT TIME ZONE $5,
      invoice.total_cents - invoice.credited_cents, invoice.client_company_id,
      coalesce(signed.signed_at, hire.created_at)
    FROM invoices invoice JOIN placements hire ON hire.id = invoice.placement_id
    LEFT JOIN proposals signed ON signed.id = hire.proposal_id
    WHERE invoice.paid_on BETWEEN $3 AND $4 AND invoice.credited_cents < invoice.total_cents) conversion
  ORDER BY at, kind, id`;

/** A visitor can send any text. Guarding one that looks like a formula would make it another id. */
const isUsable = ({ id }: Click) => /^[\w-]+$/.test(id) && guarded(id) === id;

function outcomeOf({ at, clicks }: Found, click: Click | undefined, now: Date): Outcome {
  if (!click) return clicks ? 'bad_click' : 'no_click';
  if (+now - Date.parse(click.at) > GOOGLE_ADS.clickDays * DAY) return 'too_old';
  if (at > now) return 'too_soon';
  return click.parameter === 'gclid' ? 'gclid' : 'braid';
}

export async function findConversions(
  db: EntityManager,
  { since, until, from, to }: Period,
  now: Date,
  timeZone: string,
): Promise<Conversion[]> {
  const rows = await db.query<Found[]>(CONVERSIONS, [since, until, from, to, timeZone]);
  return rows.map((row) => {
    const click = row.clicks?.find(isUsable);
    return { ...row, click, outcome: outcomeOf(row, click, now) };
  });
}
