import { Typography } from '@mui/material';
import { DoneDialog } from './DoneDialog';
import { LinkToCopy } from './LinkToCopy';

interface LinkDialogProps {
  /** As in "Invitation on its way". */
  noun: string;
  label: string;
  link: { email: string | null; url: string; delivery: string };
  onClose: () => void;
}

/** A one-time link that has just been queued for mailing, or held. */
export function LinkDialog({
  noun,
  label,
  link: { email, url, delivery },
  onClose,
}: LinkDialogProps) {
  const isHeld = delivery === 'held';
  return (
    <DoneDialog
      title={isHeld ? 'Pass this link on yourself' : `${noun} on its way`}
      onClose={onClose}
    >
      <Typography>
        {isHeld
          ? `No mail server is set, so nothing was sent to ${email ?? ''}.`
          : `It is being emailed to ${email ?? ''}. You can also pass this link on yourself.`}{' '}
        The link works once, for 7 days, and is not shown again.
      </Typography>
      <LinkToCopy url={url} label={label} />
    </DoneDialog>
  );
}
