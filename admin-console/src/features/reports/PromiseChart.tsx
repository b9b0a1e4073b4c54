import type { PromiseFiguresDto } from '@firstday/backend/api';
import { colours, tones } from '@firstday/backend/brand';
import { HOURS_TO_INTERVIEW } from '@firstday/backend/shortlists';
import { Bars } from './Bars';
import { BigFigure } from './BigFigure';
import { Chart } from './Chart';
import { percent } from './format';

const PROMISES = {
  reply: ['Enquiry answered', 'Within 4 business hours of a lead’s first enquiry.'],
  advert: ['Advert live', 'Within 1 business day of the brief, or else of signing.'],
  interview: [
    'First interview booked',
    `Within ${HOURS_TO_INTERVIEW} hours of signing, weekends included.`,
  ],
  shortlist: ['Full shortlist', 'Three presented within 5 business days of the advert.'],
} as const;

export function PromiseChart({ promise, kept, missed, pending, rate }: PromiseFiguresDto) {
  const [title, about] = PROMISES[promise];
  const all = kept.count + missed.count + pending.count;
  const none = promise === 'reply' ? 'No enquiries came in' : 'No role was owed this';
  return (
    <Chart title={title} about={about} empty={all === 0 && `${about} ${none} in this period.`}>
      <BigFigure value={percent(rate)}>kept</BigFigure>
      <Bars
        title={title}
        rows={[
          { ...kept, name: 'Kept', colour: tones.success.ink },
          { ...missed, name: 'Missed', colour: tones.danger.ink },
          { ...pending, name: 'Not yet due', colour: colours.lineStrong },
        ]}
        label={({ name }) => name}
        series={[{ figure: (row) => row, colour: ({ colour }) => colour, most: all }]}
      />
    </Chart>
  );
}
