import { Box, Stack } from '@mui/material';
import type { ReactNode } from 'react';

/** What the record is on one side, and what has happened to it on the other. */
export function RecordColumns({
  notices,
  side,
  sideWidth = 380,
  children,
}: {
  /** Above both columns, so that a phone shows them first. */
  notices?: ReactNode;
  side: ReactNode;
  sideWidth?: number;
  children: ReactNode;
}) {
  return (
    <Box
      sx={{
        display: 'grid',
        gap: 2,
        alignItems: 'start',
        gridTemplateColumns: { xs: '100%', lg: `${sideWidth}px minmax(0, 1fr)` },
      }}
    >
      <Stack spacing={2} sx={{ gridColumn: '1 / -1', ':empty': { display: 'none' } }}>
        {notices}
      </Stack>
      <Stack spacing={2}>{side}</Stack>
      <Stack spacing={2}>{children}</Stack>
    </Box>
  );
}
