import { Typography } from '@mui/material';
import type { ReactNode } from 'react';

export const OptionGroup = ({ name, children }: { name: string; children: ReactNode }) => (
  <div role="group" aria-label={name}>
    <Typography
      aria-hidden
      color="textSecondary"
      sx={{ px: 1.25, pt: 1, pb: 0.5, fontSize: '0.75rem', fontWeight: 600 }}
    >
      {name}
    </Typography>
    {children}
  </div>
);
