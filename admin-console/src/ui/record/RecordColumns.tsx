import { Box, Stack, useMediaQuery } from '@mui/material';
import { type ReactNode, use, useCallback, useState } from 'react';
import { createPortal } from 'react-dom';
import { Later } from '../Later';
import { InPanel } from '../panel/usePanel';

/** Changes column without being drawn afresh, so that turning a tablet loses nothing that was typed. */
function useMovable(): [holder: HTMLElement, place: ReactNode] {
  const [holder] = useState(() => document.createElement('div'));
  const hold = useCallback((place: HTMLElement | null) => place?.append(holder), [holder]);
  return [holder, <Box ref={hold} sx={{ '&, & > div': { display: 'contents' } }} />];
}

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
  const [holder, place] = useMovable();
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
      <Stack spacing={2} useFlexGap>
        {details}
        {!hasTwo && place}
        <Later>{side}</Later>
      </Stack>
      <Stack spacing={2} useFlexGap>
        {hasTwo && place}
        <Later>
          {createPortal(first, holder)}
          {children}
        </Later>
      </Stack>
    </Box>
  );
}
