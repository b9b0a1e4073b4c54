import { formatMoney } from '@firstday/backend/money';
import { spendWithin } from '@firstday/backend/spend';
import { Box, Button, Typography } from '@mui/material';
import { useState } from 'react';
import { DialogButton } from '../../../ui/DialogButton';
import { DeleteIcon } from '../../../ui/record/DeleteIcon';
import { Row } from '../../../ui/Row';
import { SecondaryText } from '../../../ui/SecondaryText';
import { hairline } from '../../../ui/surfaces';
import { Chart } from '../Chart';
import { Loaded } from '../Loaded';
import type { Period } from '../periods';
import { useSpend } from '../queries';
import { DeleteSpendDialog } from './DeleteSpendDialog';
import { daysInWords } from './months';
import { SpendDialog } from './SpendDialog';

const SHOWN_FIRST = 6;

export function SpendEntries({ period }: { period: Period }) {
  const [showsAll, setShowsAll] = useState(false);
  return (
    <Loaded query={useSpend(period)}>
      {(entries) => (
        <Chart
          title="Spend entered"
          about="Entries with any day in this period, latest first."
          empty={entries.length === 0 && 'None in this period.'}
        >
          <Typography component="ul" variant="body2" sx={{ p: 0 }}>
            {entries.slice(0, showsAll ? undefined : SHOWN_FIRST).map((entry) => {
              const name = `spend on ${entry.campaign} for ${daysInWords(entry)}`;
              const share = spendWithin(entry, period);
              return (
                <Row key={entry.id} as="li" sx={{ flexWrap: 'nowrap', py: 1, borderTop: hairline }}>
                  <Box sx={{ flex: 1, minWidth: 0, overflowWrap: 'anywhere' }}>
                    <strong>{formatMoney(entry.amountCents)}</strong> on {entry.campaign}
                    <SecondaryText>
                      {daysInWords(entry)}
                      {share !== entry.amountCents && ` · ${formatMoney(share)} in this period`}
                    </SecondaryText>
                  </Box>
                  <DialogButton
                    size="small"
                    aria-label={`Edit ${name}`}
                    dialog={(close) => <SpendDialog entry={entry} onClose={close} />}
                  >
                    Edit
                  </DialogButton>
                  <DeleteIcon
                    isSmall
                    name={name}
                    dialog={(close) => <DeleteSpendDialog entry={entry} onClose={close} />}
                  />
                </Row>
              );
            })}
          </Typography>
          {entries.length > SHOWN_FIRST && (
            <Button size="small" variant="text" onClick={() => setShowsAll(!showsAll)}>
              {showsAll ? 'Show fewer' : `Show all ${entries.length}`}
            </Button>
          )}
        </Chart>
      )}
    </Loaded>
  );
}
