import type { OriginDto, ReportDto, StageDto, WaitDto } from '@firstday/backend/api';
import { colours } from '@firstday/backend/brand';
import { formatMoney } from '@firstday/backend/money';
import { count } from '@firstday/backend/text';
import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Panel } from '../../ui/record/RecordPage';
import { Quiet } from '../../ui/text';
import { Bars } from './Bars';

interface ChartProps {
  title: string;
  about: string;
  /** Said in place of the chart, if there is nothing in it. */
  empty: string | false;
  action?: ReactNode;
  children: ReactNode;
}

const Chart = ({ title, about, empty, action, children }: ChartProps) => (
  <Panel title={title} action={action}>
    <Quiet>{empty || about}</Quiet>
    {!empty && <Box sx={{ mt: 1.5 }}>{children}</Box>}
  </Panel>
);

const STAGES = {
  lead: 'Leads',
  contacted: 'Contacted',
  booked: 'Call booked',
  client: 'Client',
  signed: 'Signed',
  hired: 'Hired',
  paid: 'Paid',
};

export function Funnel({ stages }: { stages: StageDto[] }) {
  const all = stages[0]?.count ?? 0;
  const text = ({ count: reached }: StageDto) =>
    `${reached.toLocaleString('en-AU')} (${Math.round((reached / all) * 100)}%)`;
  return (
    <Chart
      title="From lead to paid"
      about="This period’s leads that have since reached or passed each stage."
      empty={all === 0 && 'No leads came in during this period.'}
    >
      <Bars
        title="Reached"
        rows={stages}
        label={({ stage }) => STAGES[stage]}
        series={[{ figure: (stage) => stage, text }]}
      />
    </Chart>
  );
}

const CREDITED = {
  first: 'each client’s first source',
  last: 'the last source before each invoice',
};

export function Origins({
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

function duration(hours: number) {
  if (hours < 1) return count(Math.max(Math.round(hours * 60), 1), 'minute');
  const tenths = (amount: number) => Math.round(amount * 10) / 10;
  return hours < 24 ? count(tenths(hours), 'hour') : count(tenths(hours / 24), 'day');
}

export function Wait({
  title,
  about,
  wait: { medianHours, bands },
}: {
  title: string;
  about: string;
  wait: WaitDto;
}) {
  const rows = bands.map((band, at) => {
    const [from = '', to = ''] = [bands[at - 1]?.underHours, band.underHours].map((hours) =>
      hours ? duration(hours) : '',
    );
    const [number = '', unit = ''] = from.split(' ');
    const between = `${to.includes(unit) ? number : from} to ${to}`;
    return { ...band, name: !from ? `Under ${to}` : to ? between : `${from} or more` };
  });
  return (
    <Chart title={title} about={about} empty={medianHours === null && 'None in this period.'}>
      <Typography color="textSecondary" sx={{ mb: 1 }}>
        <Typography variant="h4" component="span" color="textPrimary">
          {duration(medianHours ?? 0)}
        </Typography>{' '}
        at the median
      </Typography>
      <Bars
        title={title}
        rows={rows}
        label={({ name }) => name}
        series={[{ figure: (band) => band }]}
      />
    </Chart>
  );
}
