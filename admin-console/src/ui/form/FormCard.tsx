import { Card } from '@mui/material';
import type { ReactNode } from 'react';

export const FormCard = ({ children }: { children: ReactNode }) => (
  <Card sx={{ maxWidth: 720, p: { xs: 2, sm: 3 } }}>{children}</Card>
);
