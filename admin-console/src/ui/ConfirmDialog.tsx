import { Button, Dialog, DialogActions, DialogContent, DialogTitle } from '@mui/material';
import type { ReactNode } from 'react';
import { Notice } from './Notice';

interface ConfirmDialogProps {
  title: string;
  label: string;
  cancelLabel?: string;
  isDestructive?: boolean;
  /** The call that confirming makes. Its failure is shown here, with the dialog still open. */
  action: { mutate: () => void; isPending: boolean; error: Error | null };
  onClose: () => void;
  children: ReactNode;
}

export function ConfirmDialog({
  title,
  label,
  cancelLabel = 'Cancel',
  isDestructive,
  action,
  onClose,
  children,
}: ConfirmDialogProps) {
  return (
    <Dialog open onClose={onClose} onClick={(event) => event.stopPropagation()}>
      <DialogTitle>{title}</DialogTitle>
      <DialogContent
        sx={{ display: 'grid', gridTemplateColumns: '100%', gap: 1.5, '& p': { m: 0 } }}
      >
        {children}
        {action.error && <Notice severity="error">{action.error.message}</Notice>}
      </DialogContent>
      <DialogActions sx={{ px: 3, pb: 3 }}>
        <Button onClick={onClose}>{cancelLabel}</Button>
        <Button
          variant="contained"
          color={isDestructive ? 'error' : 'secondary'}
          disabled={action.isPending}
          onClick={() => action.mutate()}
        >
          {label}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
