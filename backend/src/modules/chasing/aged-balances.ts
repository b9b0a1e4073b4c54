import type { EntityManager } from 'typeorm';
import { type Age, ageOn } from '../../shared/ageing.js';
import { calendarDate } from '../../shared/dates.js';
import { ENTRIES } from './entries.js';

export interface AgedBalance {
  invoiceId: number;
  clientCompanyId: number;
  clientName: string;
  cents: number;
  /** `owedBack` for a balance below zero. */
  age: Age | 'owedBack';
}

const BALANCES = `
  SELECT invoice.id AS "invoiceId", client.id AS "clientCompanyId", client.company_name AS "clientName",
    balance.cents, invoice.due_at AS "dueAt", (invoice.due_at AT TIME ZONE $1)::date::text AS "dueOn"
  FROM (SELECT invoice_id, sum(cents)::integer AS cents FROM (${ENTRIES}) entry
        WHERE day <= $2 GROUP BY 1 HAVING sum(cents) <> 0) balance
  JOIN invoices invoice ON invoice.id = balance.invoice_id
  JOIN client_companies client ON client.id = invoice.client_company_id
  WHERE $3::integer IS NULL OR client.id = $3`;

/** The invoices that had a balance at the end of a day, for one client or all. */
export async function agedBalances(
  db: EntityManager,
  { on, now, timeZone }: { on: string; now: Date; timeZone: string },
  clientId: number | null = null,
): Promise<AgedBalance[]> {
  type Row = Omit<AgedBalance, 'age'> & { dueAt: Date; dueOn: string };
  const rows = await db.query<Row[]>(BALANCES, [timeZone, on, clientId]);
  const isToday = on === calendarDate(now, timeZone);
  return rows.map(({ dueAt, dueOn, ...row }) => ({
    ...row,
    age: row.cents < 0 ? 'owedBack' : ageOn(on, dueOn, isToday && dueAt <= now),
  }));
}
