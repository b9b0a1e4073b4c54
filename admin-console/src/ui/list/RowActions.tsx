import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { stopRowClick } from './stopRowClick';

export function RowActions({ children }: { children: ReactNode }) {
  return (
    <Box
      onClick={stopRowClick}
      sx={{
        display: 'flex',
        gap: '2px',
        width: 'max-content',
        ml: 'auto',
        // A table has no room for both a word and an icon.
        '.MuiButton-root:not([aria-label]) svg': { display: 'none' },
      }}
    >
      {children}
    </Box>
  );
}
