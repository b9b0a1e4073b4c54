import { Card } from '@mui/material';
import type { ReactNode } from 'react';

/** A list of messages, which reads better in lines than in a table or cards. */
export const Feed = ({ children }: { children: ReactNode }) => (
  <Card component="ul" sx={{ m: 0, p: 0, listStyle: 'none' }}>
    {children}
  </Card>
);
