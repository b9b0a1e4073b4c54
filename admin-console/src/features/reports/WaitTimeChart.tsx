import type { WaitDto } from '@firstday/backend/api';
import { Bars } from './Bars';
import { BigFigure } from './BigFigure';
import { Chart } from './Chart';
import { duration } from './format';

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
      <BigFigure value={duration(medianHours ?? 0)}>at the median</BigFigure>
      <Bars
        title={title}
        rows={rows}
        label={({ name }) => name}
        series={[{ figure: (band) => band }]}
      />
    </Chart>
  );
}
