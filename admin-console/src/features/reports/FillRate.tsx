import { colours, tones } from '@firstday/backend/brand';
import { count } from '@firstday/backend/text';
import { Bars } from './Bars';
import { BigFigure } from './BigFigure';
import { Chart } from './Chart';
import { percent } from './format';
import { Loaded } from './Loaded';
import type { Period } from './periods';
import { useFillRate } from './queries';

export const FillRate = ({ period }: { period: Period }) => (
  <Loaded query={useFillRate(period)}>
    {({ signed, filled, open, unfilled, rate }) => (
      <Chart
        title="Fill rate"
        about="Of the places in roles signed in this period, those that have a hire now."
        empty={rate === null && 'No roles were signed in this period.'}
      >
        <BigFigure value={percent(rate)}>
          of {count(signed.places, 'place')} in {count(signed.count, 'role')}
        </BigFigure>
        <Bars
          title="Roles with places"
          rows={[
            { ...filled, name: 'Filled', colour: tones.success.ink },
            { ...open, name: 'Still open', colour: colours.lineStrong },
            { ...unfilled, name: 'Ended unfilled', colour: tones.danger.ink },
          ]}
          label={({ name }) => name}
          series={[
            {
              figure: (row) => row,
              size: ({ places }) => places,
              colour: ({ colour }) => colour,
              most: signed.places,
            },
          ]}
        />
      </Chart>
    )}
  </Loaded>
);
