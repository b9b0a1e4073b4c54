import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';

/** Labelled values. Those with nothing in them are left out. */
export function Facts({ facts }: { facts: [label: string, value: ReactNode][] }) {
  return (
    <Typography
      component="dl"
      variant="body2"
      sx={{
        display: 'grid',
        gridTemplateColumns: '112px minmax(0, 1fr)',
        alignItems: 'baseline',
        gap: 1,
        m: 0,
      }}
    >
      {facts.map(
        ([label, value]) =>
          (value || value === 0) && (
            <Box key={label} sx={{ display: 'contents' }}>
              <Box component="dt" sx={{ color: 'text.secondary' }}>
                {label}
              </Box>
              <Box component="dd" sx={{ m: 0, whiteSpace: 'pre-line' }}>
                {value}
              </Box>
            </Box>
          ),
      )}
    </Typography>
  );
}
