import { colours } from '@firstday/backend/brand';
import { formatMoney } from '@firstday/backend/money';
import { count } from '@firstday/backend/text';
import { Box } from '@mui/material';
import { SecondaryText } from '../../ui/SecondaryText';
import { Bars } from './Bars';
import { BigFigure } from './BigFigure';
import { Chart } from './Chart';
import { Loaded } from './Loaded';
import { useExpectedFees } from './queries';

export const ExpectedFees = () => (
  <Loaded query={useExpectedFees()}>
    {({ toFill, toInvoice, paused, totalCents, gstCents }) => (
      <Chart
        title="Fees expected"
        about="Empty places at their signed fee, and hires not yet invoiced, as of today."
        empty={totalCents + paused.totalCents === 0 && 'No signed role has a fee still to come.'}
      >
        <BigFigure value={formatMoney(totalCents)}>
          including {formatMoney(gstCents)} of GST
        </BigFigure>
        <Bars
          title="Fees expected"
          rows={[
            { ...toFill, name: `${count(toFill.places, 'place')} to fill` },
            { ...toInvoice, name: `${count(toInvoice.count, 'hire')} to invoice` },
            ...(paused.count
              ? [{ ...paused, name: `${count(paused.places, 'place')} paused` }]
              : []),
          ]}
          label={({ name }) => name}
          series={[
            {
              figure: (row) => row,
              size: (row) => row.totalCents,
              text: (row) => formatMoney(row.totalCents),
              colour: ({ filter }) =>
                filter === paused.filter ? colours.lineStrong : colours.primaryBright,
            },
          ]}
        />
        <Box sx={{ mt: 1 }}>
          <SecondaryText>
            The total leaves out paused roles, free replacements and waived fees.
          </SecondaryText>
        </Box>
      </Chart>
    )}
  </Loaded>
);
