import type { EntityManager } from 'typeorm';
import { monthsOf, type Period } from './period.js';
import { MONEY_MOVED } from './records.js';
import type { AmountDto, MonthDto } from './report.dto.js';

type Series = Exclude<keyof MonthDto, 'month'>;

const totals = (series: Series, rows: string) =>
  `SELECT '${series}' AS series, to_char(day, 'YYYY-MM') AS month, count(DISTINCT id)::integer AS count, sum(cents)::float AS "totalCents"
   FROM (${rows}) amounts (id, day, cents) GROUP BY 2`;

const issued = (cents: string, where: string) =>
  `SELECT id, issued_on, ${cents} FROM invoices WHERE issued_on BETWEEN $1 AND $2 AND ${where}`;

/** What was invoiced and paid in each month, and how much of the invoiced is overdue now. */
export async function monthFigures(
  db: EntityManager,
  period: Period,
  now: Date,
): Promise<MonthDto[]> {
  const rows = await db.query<
    { series: Series; month: string; count: number; totalCents: number }[]
  >(
    [
      totals('invoiced', issued('total_cents - credited_cents', 'voided_at IS NULL')),
      totals('paid', MONEY_MOVED),
      totals('overdue', issued('balance_cents', 'balance_cents > 0 AND due_at <= $3')),
    ].join(' UNION ALL '),
    [period.from, period.to, now],
  );
  return monthsOf(period).map(({ month, from, to }) => {
    function amount(series: Series, filter: AmountDto['filter']): AmountDto {
      const { count = 0, totalCents = 0 } =
        rows.find((row) => row.series === series && row.month === month) ?? {};
      return { count, totalCents, list: 'invoices', filter };
    }
    const days = { issuedFrom: from, issuedTo: to };
    return {
      month,
      invoiced: amount('invoiced', { ...days, status: ['unpaid', 'overdue', 'paid', 'credited'] }),
      paid: amount('paid', { paymentsIn: `${from}/${to}` }),
      overdue: amount('overdue', { ...days, status: 'overdue' }),
    };
  });
}
