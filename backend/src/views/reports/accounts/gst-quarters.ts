import { DateTime } from 'luxon';
import type { EntityManager } from 'typeorm';
import { ENTRIES, entriesOf, isMoney } from '../../../modules/chasing/entries.js';
import { formatCalendarDate } from '../../../shared/dates.js';
import type { Period } from '../period.js';
import { groupBy, recordsWith, sum } from '../records.js';
import type { GstFiguresDto, QuarterDto } from './accounts.dto.js';
import { cashSales, type Sale } from './cash-basis.js';

const dateOf = (day: DateTime) => day.toFormat('yyyy-MM-dd');

/** The financial year starts in July. */
function quartersOf(period: Period, today: string) {
  const quarters = [];
  let start = DateTime.fromISO(period.from, { zone: 'utc' }).startOf('quarter');
  for (; dateOf(start) <= period.to && dateOf(start) <= today; start = start.plus({ months: 3 })) {
    const [from, to] = [dateOf(start), dateOf(start.endOf('quarter'))];
    const { year, quarter } = start.plus({ months: 6 });
    quarters.push({
      from,
      to,
      name: `${formatCalendarDate(from).slice(2, 5)}–${formatCalendarDate(to).slice(3)}`,
      financialYear: `${year - 1}–${String(year).slice(2)}`,
      quarter,
      hasEnded: to < today,
    });
  }
  return quarters;
}

function figuresOf(sales: Sale[], { from, to }: { from: string; to: string }): GstFiguresDto {
  const within = sales.filter(({ date }) => date >= from && date <= to);
  return {
    ...recordsWith('invoices', [...new Set(within.map(({ invoiceId }) => invoiceId))]),
    salesCents: sum(within, (one) => one.cents),
    gstCents: sum(within, (one) => one.gstCents),
  };
}

export async function gstQuarters(
  db: EntityManager,
  period: Period,
  today: string,
  timeZone: string,
): Promise<QuarterDto[]> {
  const quarters = quartersOf(period, today);
  const entries = await entriesOf(
    db,
    timeZone,
    `SELECT invoice_id FROM (${ENTRIES}) touched WHERE day BETWEEN $2 AND $3`,
    [quarters[0]?.from, quarters.at(-1)?.to],
  );
  const accruals = entries.filter((entry) => !isMoney(entry));
  const cash = groupBy(entries, (one) => one.invoiceId).flatMap(cashSales);
  return quarters.map((quarter) => ({
    ...quarter,
    accruals: figuresOf(accruals, quarter),
    cash: figuresOf(cash, quarter),
  }));
}
