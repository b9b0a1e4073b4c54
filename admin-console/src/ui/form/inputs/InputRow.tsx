import { Box } from '@mui/material';
import type { ReactNode } from 'react';

/** Inputs side by side where there is room. */
export function InputRow({ children }: { children: ReactNode }) {
  return (
    <Box
      sx={{
        display: 'grid',
        gap: 2,
        alignItems: 'start',
        gridAutoFlow: { sm: 'column' },
        gridAutoColumns: 'minmax(0, 1fr)',
      }}
    >
      {children}
    </Box>
  );
}
