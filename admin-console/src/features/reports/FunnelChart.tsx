import type { StageDto } from '@firstday/backend/api';
import { Bars } from './Bars';
import { Chart } from './Chart';

const STAGES = {
  lead: 'Leads',
  contacted: 'Contacted',
  booked: 'Call booked',
  client: 'Client',
  signed: 'Signed',
  hired: 'Hired',
  paid: 'Paid',
};

export function FunnelChart({ stages }: { stages: StageDto[] }) {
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
