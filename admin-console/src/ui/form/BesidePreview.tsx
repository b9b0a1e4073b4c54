import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { FormCard } from './FormCard';

/** A form, with its preview beside it where there is room, and below it where there is not. */
export function BesidePreview({ form, children }: { form: ReactNode; children: ReactNode }) {
  return (
    <Box
      sx={{
        display: 'grid',
        gap: 2,
        alignItems: 'start',
        gridTemplateColumns: { xs: 'minmax(0, 720px)', lg: 'repeat(2, minmax(0, 720px))' },
      }}
    >
      <FormCard>{form}</FormCard>
      {children}
    </Box>
  );
}
