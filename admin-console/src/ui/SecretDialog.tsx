import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { DoneDialog } from './DoneDialog';
import { LinkToCopy } from './LinkToCopy';

interface SecretDialogProps {
  title: string;
  /** As in "Key copied". */
  noun: string;
  secret: string;
  onClose: () => void;
  /** What to do with it. */
  children: ReactNode;
}

/** A secret that the server gives only once. */
export const SecretDialog = ({ title, noun, secret, onClose, children }: SecretDialogProps) => (
  <DoneDialog title={title} onClose={onClose}>
    <Typography>Copy it now, as it is not shown again. Keep it as you would a password.</Typography>
    <LinkToCopy url={secret} label={noun} noun={noun} />
    <Typography variant="body2" color="textSecondary" component="div">
      {children}
    </Typography>
  </DoneDialog>
);
