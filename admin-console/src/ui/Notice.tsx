import { tones } from '@firstday/backend/brand';
import { Alert } from '@mui/material';
import { CircleAlert, Info } from 'lucide-react';
import type { ReactNode } from 'react';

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
