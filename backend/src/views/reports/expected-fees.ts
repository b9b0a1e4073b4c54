import type { EntityManager } from 'typeorm';
import { splitGst } from '../../shared/money.js';
import type { ExpectedFeesDto } from './business.dto.js';
import { type Found, found, IS_HIRE, recordsOf } from './records.js';

/** A claim empties a place, but its replacement is free, so a place is charged for only once. */
const TO_FILL = `
  SELECT status, ${found('id')}, sum(places)::integer AS places, sum(places::bigint * fee_cents)::float AS "totalCents"
  FROM (SELECT role.id, role.status, signed.fee_cents, role.places - coalesce(hired.count, 0) AS places
        FROM job_roles role
        JOIN (SELECT DISTINCT ON (job_role_id) job_role_id, fee_cents FROM proposals WHERE status = 'signed'
              ORDER BY job_role_id, signed_at DESC) signed ON signed.job_role_id = role.id
        LEFT JOIN (SELECT job_role_id, count(*) FROM placements hire WHERE ${IS_HIRE} GROUP BY 1) hired
          ON hired.job_role_id = role.id
        WHERE role.status IN ('active', 'paused')) roles
  WHERE places > 0 GROUP BY status`;

const TO_INVOICE = `
  SELECT ${found('id')}, coalesce(sum(fee_cents), 0)::float AS "totalCents" FROM placements hire
  WHERE ${IS_HIRE} AND fee_waived_at IS NULL
    AND NOT EXISTS (SELECT FROM invoices WHERE placement_id = hire.id AND voided_at IS NULL)`;

type Fees = Found & { totalCents: number };

/** As things stand now, so it has no period. */
export async function expectedFees(db: EntityManager): Promise<ExpectedFeesDto> {
  const roles = await db.query<(Fees & { status: string; places: number })[]>(TO_FILL);
  const [hires] = await db.query<[Fees]>(TO_INVOICE);
  function placesIn(status: string) {
    const group = roles.find((one) => one.status === status);
    const { places = 0, totalCents = 0 } = group ?? {};
    return { ...recordsOf('job-roles', group), places, totalCents };
  }
  const toFill = placesIn('active');
  const totalCents = toFill.totalCents + hires.totalCents;
  return {
    toFill,
    toInvoice: { ...recordsOf('placements', hires), totalCents: hires.totalCents },
    totalCents,
    gstCents: splitGst(totalCents).gstCents,
    paused: placesIn('paused'),
  };
}
