import { Typography } from '@mui/material';
import type { ReactNode } from 'react';

export function SecondaryText({ children }: { children: ReactNode }) {
  return (
    <Typography variant="body2" color="textSecondary" component="div">
      {children}
    </Typography>
  );
}
