import { colours, tones } from '@firstday/backend/brand';
import { Alert, Box, Button, Card, Skeleton, Typography } from '@mui/material';
import { CircleAlert, Info, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { messageOf } from '../api/http';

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

export function Placeholder({ label = 'Loading...' }: { label?: string }) {
  return (
    <Box role="status" aria-busy sx={{ py: 1 }}>
      <Typography color="textSecondary">{label}</Typography>
      {[90, 70, 80].map((width) => (
        <Skeleton key={width} width={`${width}%`} height={32} />
      ))}
    </Box>
  );
}

interface NoticeProps {
  severity: 'error' | 'warning' | 'info';
  /** For one that appears in answer to a key, and so must be announced. */
  role?: 'status';
  action?: ReactNode;
  children: ReactNode;
}

export function Notice({ severity, role, action, children }: NoticeProps) {
  const tone = tones[severity === 'error' ? 'danger' : severity];
  return (
    <Alert
      severity={severity}
      role={role ?? (severity === 'error' ? 'alert' : 'note')}
      icon={severity === 'error' ? <CircleAlert /> : <Info />}
      action={action}
      sx={{
        alignItems: 'center',
        bgcolor: tone.fill,
        color: tone.ink,
        '.MuiAlert-action': { pt: 0, flex: 'none' },
      }}
    >
      {children}
    </Alert>
  );
}

export function LoadFailure({ error, retry }: { error: unknown; retry: () => unknown }) {
  return (
    <Notice
      severity="error"
      action={
        <Button size="small" onClick={() => void retry()}>
          Try again
        </Button>
      }
    >
      {messageOf(error)}
    </Notice>
  );
}
