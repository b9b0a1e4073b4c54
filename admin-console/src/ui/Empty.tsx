import { colours } from '@firstday/backend/brand';
import { Box, Card, Typography } from '@mui/material';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

export interface EmptyProps {
  Icon: LucideIcon;
  title: string;
  /** What to do next. */
  text: string;
  action?: ReactNode;
}

export function Empty({ Icon, title, text, action }: EmptyProps) {
  return (
    <Card
      sx={{ display: 'grid', justifyItems: 'center', gap: 1, px: 3, py: 8, textAlign: 'center' }}
    >
      <Box
        sx={{
          display: 'flex',
          p: 1.5,
          mb: 0.5,
          borderRadius: '50%',
          bgcolor: colours.primarySoft,
          color: 'primary.main',
        }}
      >
        <Icon style={{ width: 22, height: 22 }} />
      </Box>
      <Typography variant="h2" sx={{ fontSize: '1rem' }}>
        {title}
      </Typography>
      <Typography color="textSecondary" sx={{ maxWidth: 400, mb: 1 }}>
        {text}
      </Typography>
      {action}
    </Card>
  );
}
