import { Card, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Row } from '../Row';

export function Panel({
  title,
  action,
  children,
}: {
  title: string;
  action?: ReactNode;
  children: ReactNode;
}) {
  return (
    <Card component="section" aria-label={title} sx={{ p: 2.25, pt: 1.5 }}>
      <Row sx={{ justifyContent: 'space-between', minHeight: 32, mb: 0.75 }}>
        <Typography variant="h2">{title}</Typography>
        {action}
      </Row>
      {children}
    </Card>
  );
}
