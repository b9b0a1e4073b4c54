import type { MailMessageDto, OutboxSummaryDto, RetriedDto } from '@firstday/backend/api';
import { count } from '@firstday/backend/text';
import { Box, Button, type ButtonProps } from '@mui/material';
import { RotateCw, Send } from 'lucide-react';
import { Link } from 'react-router-dom';
import { api } from '../../api/http';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { DialogButton } from '../../ui/DialogButton';
import { useOutboxSummary } from '../../ui/lookups';
import { DeleteButton } from '../../ui/record/DeleteButton';
import { Related } from '../../ui/record/Related';
import { Notice } from '../../ui/states';
import { MAIL_STATUS } from '../../ui/statuses';
import { StatusTag } from '../../ui/Tag';
import { useAction } from '../../ui/useAction';

export const REFRESH_EVERY = 3_000;

export function RetryButton({
  message,
  size,
}: { message: MailMessageDto } & Pick<ButtonProps, 'size'>) {
  const summary = useOutboxSummary();
  const retry = useAction(() => api('POST', `admin/outbox/${message.id}/retry`), {
    failure: 'Failed to retry the message',
    success: `Sending to ${message.recipient} now`,
  });
  const isHeld = message.status === 'held';
  const isStuck = message.lastError !== null && message.status !== 'sending';
  if (!summary?.hasMailServer || !(isHeld || isStuck)) return null;
  return (
    <Button size={size} disabled={retry.isPending} onClick={() => retry.mutate()}>
      {isHeld ? (
        <>
          <Send /> Release
        </>
      ) : (
        <>
          <RotateCw /> Retry
        </>
      )}
    </Button>
  );
}

export function RetryAllButton() {
  const summary = useOutboxSummary();
  if (!summary?.hasMailServer || summary.troubled === 0) return null;
  return (
    <DialogButton dialog={(close) => <RetryAllDialog summary={summary} onClose={close} />}>
      <RotateCw /> Retry all
    </DialogButton>
  );
}

function RetryAllDialog({ summary, onClose }: { summary: OutboxSummaryDto; onClose: () => void }) {
  const retry = useAction(() => api<RetriedDto>('POST', 'admin/outbox/retry-all'), {
    failure: 'Failed to retry the messages',
    success: ({ retried }) => `Trying ${count(retried, 'email')} again now`,
    onDone: onClose,
  });
  const failed = summary.troubled - summary.retrying;
  return (
    <ConfirmDialog
      title={`Retry ${count(summary.troubled, 'email')}?`}
      label="Retry all"
      action={retry}
      onClose={onClose}
    >
      <p>
        Every email that is delayed or has failed is tried again now.
        {failed > 0 &&
          ` That includes ${count(failed, 'failed email')}, however old, so first delete any that should not go.`}
      </p>
    </ConfirmDialog>
  );
}

export function MailServerNotice() {
  const summary = useOutboxSummary();
  if (summary?.hasMailServer === false) {
    return (
      <Notice severity="warning">
        No mail server is set, so messages are held here for you to read. Once SMTP_URL is set, you
        can release the ones that should still go.
      </Notice>
    );
  }
  if (!summary?.held) return null;
  return (
    <Notice severity="info">
      Held messages were written when there was no mail server. Each goes out only if you release
      it.
    </Notice>
  );
}

export const RelatedMail = ({ filter }: { filter: object }) => (
  <Related<MailMessageDto>
    title="Mail"
    resource="outbox"
    filter={{ ...filter, isAlert: false }}
    line={({ recipient, subjectLine, lastError, status }) => ({
      name: subjectLine,
      detail: lastError ?? `To ${recipient}`,
      end: <StatusTag looks={MAIL_STATUS} value={status} />,
    })}
  />
);

/** Over every screen, as a mail server that is down would otherwise go unnoticed. */
export function DeliveryWarning() {
  const { retrying, blocked } = useOutboxSummary() ?? {};
  if (!retrying) return null;
  return (
    <Box sx={{ mb: 2 }}>
      <Notice
        severity="error"
        action={
          <Button size="small" component={Link} to="/outbox">
            See why
          </Button>
        }
      >
        {count(retrying, 'email')} could not be delivered yet
        {blocked ? ', as the mail server refuses to send for your account' : ''}. Firstday keeps
        trying.
      </Notice>
    </Box>
  );
}

export const DiscardButton = ({
  message,
  isSmall,
}: {
  message: MailMessageDto;
  isSmall?: boolean;
}) =>
  message.status !== 'sent' &&
  message.status !== 'sending' && (
    <DeleteButton id={message.id} noun="Message" name="this message" isSmall={isSmall}>
      <p>It will never be sent to {message.recipient}, and the history will say so.</p>
    </DeleteButton>
  );
