import type { OriginDto, ReportDto } from '@firstday/backend/api';
import { colours } from '@firstday/backend/brand';
import { formatMoney } from '@firstday/backend/money';
import type { ReactNode } from 'react';
import { useCan } from '../../ui/useCan';
import { Bars, type Series } from './Bars';
import { Chart } from './Chart';

const CREDITED = {
  first: 'each client’s first source',
  last: 'the last source before each invoice',
};

const LEADS: Series<OriginDto> = {
  heading: 'Leads',
  figure: ({ leads }) => leads,
  colour: () => colours.lineStrong,
};

const PAID: Series<OriginDto> = {
  heading: 'Paid',
  figure: ({ paid }) => paid,
  size: ({ paid }) => paid.totalCents,
  text: ({ paid }) => formatMoney(paid.totalCents),
};

export function SourcesChart({
  title,
  credit,
  action,
  rows,
  label,
}: {
  title: string;
  credit: ReportDto['credit'];
  action?: ReactNode;
  rows: OriginDto[];
  label: (name: string) => string;
}) {
  const hasFunnel = useCan('show', 'funnel-reports');
  const hasMoney = useCan('show', 'money-reports');
  const counted = [hasFunnel && 'leads', hasMoney && 'payments'].filter(Boolean).join(' or ');
  return (
    <Chart
      title={title}
      about={
        hasMoney
          ? `Payments less refunds in this period, with GST, credited to ${CREDITED[credit]}.`
          : `Leads that came in during this period, by their ${credit} source.`
      }
      action={action}
      empty={rows.length === 0 && `No ${counted} in this period.`}
    >
      <Bars
        title={title}
        rows={rows}
        label={({ name }) => label(name)}
        series={[...(hasFunnel ? [LEADS] : []), ...(hasMoney ? [PAID] : [])]}
      />
    </Chart>
  );
}
