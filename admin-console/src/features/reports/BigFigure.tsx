import { Typography } from '@mui/material';
import type { ReactNode } from 'react';

/** The figure that a panel leads with, and the words that follow it. */
export const BigFigure = ({ value, children }: { value: string; children: ReactNode }) => (
  <Typography color="textSecondary" sx={{ mb: 1 }}>
    <Typography variant="h4" component="span" color="textPrimary">
      {value}
    </Typography>{' '}
    {children}
  </Typography>
);
