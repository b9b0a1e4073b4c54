import type { OriginDto, ReportDto } from '@firstday/backend/api';
import { colours } from '@firstday/backend/brand';
import { formatMoney } from '@firstday/backend/money';
import type { ReactNode } from 'react';
import { Bars } from './Bars';
import { Chart } from './Chart';

const CREDITED = {
  first: 'each client’s first source',
  last: 'the last source before each invoice',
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
  return (
    <Chart
      title={title}
      about={`Revenue paid in this period, with GST, credited to ${CREDITED[credit]}.`}
      action={action}
      empty={rows.length === 0 && 'No leads or payments in this period.'}
    >
      <Bars
        title={title}
        rows={rows}
        label={({ name }) => label(name)}
        series={[
          { heading: 'Leads', figure: ({ leads }) => leads, colour: () => colours.lineStrong },
          {
            heading: 'Paid',
            figure: ({ paid }) => paid,
            size: ({ paid }) => paid.totalCents,
            text: ({ paid }) => formatMoney(paid.totalCents),
          },
        ]}
      />
    </Chart>
  );
}
