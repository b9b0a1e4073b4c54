import type { ScreenSummaryDto } from '@firstday/backend/api';
import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { formatDate } from '../../ui/time';

/** A screen in one line, which opens to all that was recorded. */
export function ScreenSummary({
  screen,
  children,
}: {
  screen: ScreenSummaryDto;
  children?: ReactNode;
}) {
  const { roleTitle, finishedAt, finishedByName, updatedAt, facts } = screen;
  return (
    <Box component="details">
      <Typography component="summary" variant="body2" sx={{ py: 0.75, cursor: 'pointer' }}>
        <b>{roleTitle}</b>,{' '}
        {finishedAt
          ? `by ${finishedByName ?? ''} on ${formatDate(finishedAt)}`
          : `unfinished on ${formatDate(updatedAt)}`}
      </Typography>
      <Typography component="dl" variant="body2" sx={{ m: 0, mb: 1, pl: 2 }}>
        {facts.map(({ label, value }, at) => (
          <Box key={at} sx={{ mb: 0.75 }}>
            <Box component="dt" sx={{ color: 'text.secondary' }}>
              {label}
            </Box>
            <Box component="dd" sx={{ m: 0, whiteSpace: 'pre-line' }}>
              {value}
            </Box>
          </Box>
        ))}
      </Typography>
      {children}
    </Box>
  );
}
