import type { ScreenSummaryDto } from '@firstday/backend/api';
import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { formatDate } from '../../ui/time';

export const whenScreened = ({ finishedAt, finishedByName, updatedAt }: ScreenSummaryDto) =>
  finishedAt
    ? `Finished by ${finishedByName ?? ''} on ${formatDate(finishedAt)}`
    : `Unfinished on ${formatDate(updatedAt)}`;

/** Longer than this, a label or its answer takes the whole width. */
const SHORT = 22;

/** All that a screen recorded. */
export const ScreenFacts = ({ facts }: Pick<ScreenSummaryDto, 'facts'>) => (
  <Typography
    component="dl"
    variant="body2"
    sx={{ display: 'grid', gridTemplateColumns: 'repeat(2, minmax(0, 1fr))', gap: 1.25, my: 1 }}
  >
    {facts.map(({ label, value }, at) => (
      <Box
        key={at}
        sx={{ gridColumn: Math.max(label.length, value.length) > SHORT ? '1 / -1' : 'auto' }}
      >
        <Box component="dt" sx={{ color: 'text.secondary' }}>
          {label}
        </Box>
        <Box
          component="dd"
          sx={{ m: 0, fontWeight: 500, whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}
        >
          {value}
        </Box>
      </Box>
    ))}
  </Typography>
);

/** A screen in one line, which opens to all that was recorded. */
export function ScreenSummary({
  screen,
  children,
}: {
  screen: ScreenSummaryDto;
  children?: ReactNode;
}) {
  return (
    <details>
      <Typography component="summary" variant="body2" sx={{ py: 0.75, cursor: 'pointer' }}>
        <b>{screen.roleTitle}</b> · {whenScreened(screen)}
      </Typography>
      <Box sx={{ pl: 2 }}>
        <ScreenFacts facts={screen.facts} />
        {children}
      </Box>
    </details>
  );
}
