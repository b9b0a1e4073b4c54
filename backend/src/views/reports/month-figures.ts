import type { EntityManager } from 'typeorm';
import { monthsOf, type Period } from './period.js';
import type { AmountDto, MonthDto } from './report.dto.js';

type Series = Exclude<keyof MonthDto, 'month'>;

const totals = (series: Series, date: string, where: string) =>
  `SELECT '${series}' AS series, to_char(day, 'YYYY-MM') AS month, sum(count)::integer AS count, sum(cents)::float AS "totalCents"
   FROM (SELECT ${date} AS day, count(*), sum(total_cents) AS cents FROM invoices
         WHERE ${date} BETWEEN $1 AND $2 AND voided_at IS NULL AND ${where} GROUP BY 1) days GROUP BY 2`;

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
      totals('invoiced', 'issued_on', 'true'),
      totals('paid', 'paid_on', 'true'),
      totals('overdue', 'issued_on', 'paid_on IS NULL AND due_at <= $3'),
    ].join(' UNION ALL '),
    [period.from, period.to, now],
  );
  return monthsOf(period).map(({ month, from, to }) => {
    function amount(series: Series, filter: AmountDto['filter']): AmountDto {
      const { count = 0, totalCents = 0 } =
        rows.find((row) => row.series === series && row.month === month) ?? {};
      return { count, totalCents, list: 'invoices', filter };
    }
    const issued = { issuedFrom: from, issuedTo: to };
    return {
      month,
      invoiced: amount('invoiced', { ...issued, status: ['unpaid', 'overdue', 'paid'] }),
      paid: amount('paid', { paidFrom: from, paidTo: to }),
      overdue: amount('overdue', { ...issued, status: 'overdue' }),
    };
  });
}
