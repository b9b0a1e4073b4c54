import { Box, Stack, useMediaQuery } from '@mui/material';
import { type ReactNode, use } from 'react';
import { Later } from '../Later';
import { InPanel } from '../panel/usePanel';

/** What the record is on one side, and what has happened to it on the other. */
export function RecordColumns({
  notices,
  details,
  first,
  side,
  sideWidth = 380,
  children,
}: {
  /** Above both columns, so that a phone shows them first. */
  notices?: ReactNode;
  /** The top of each column. In one column, both come before all else. */
  details?: ReactNode;
  first?: ReactNode;
  side?: ReactNode;
  sideWidth?: number;
  children: ReactNode;
}) {
  const isWide = useMediaQuery((theme) => theme.breakpoints.up('lg'), { noSsr: true });
  const hasTwo = !use(InPanel) && isWide;
  return (
    <Box
      sx={{
        display: 'grid',
        gap: 2,
        alignItems: 'start',
        gridTemplateColumns: hasTwo ? `${sideWidth}px minmax(0, 1fr)` : '100%',
      }}
    >
      <Stack spacing={2} sx={{ gridColumn: '1 / -1', ':empty': { display: 'none' } }}>
        {notices}
      </Stack>
      <Stack spacing={2}>
        {details}
        <Later>
          {!hasTwo && first}
          {side}
        </Later>
      </Stack>
      <Stack spacing={2}>
        <Later>
          {hasTwo && first}
          {children}
        </Later>
      </Stack>
    </Box>
  );
}
