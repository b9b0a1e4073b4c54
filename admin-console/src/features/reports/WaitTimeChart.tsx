import type { WaitDto } from '@firstday/backend/api';
import { count } from '@firstday/backend/text';
import { Typography } from '@mui/material';
import { Bars } from './Bars';
import { Chart } from './Chart';

function duration(hours: number) {
  if (hours < 1) return count(Math.max(Math.round(hours * 60), 1), 'minute');
  const tenths = (amount: number) => Math.round(amount * 10) / 10;
  return hours < 24 ? count(tenths(hours), 'hour') : count(tenths(hours / 24), 'day');
}

export function WaitTimeChart({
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
