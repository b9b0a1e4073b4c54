import type { MailboxDto } from '@firstday/backend/api';
import { count } from '@firstday/backend/text';
import { LinearProgress, Stack } from '@mui/material';
import { Notice } from '../../ui/Notice';
import { SecondaryText } from '../../ui/SecondaryText';
import { Tag } from '../../ui/Tag';
import { formatDateTime } from '../../ui/time';
import { isCatchingUp } from './useMailboxes';

export function MailboxTag({ mailbox }: { mailbox: MailboxDto }) {
  if (mailbox.hasStopped) return <Tag tone="danger">Stopped</Tag>;
  if (mailbox.failingSince) return <Tag tone="warning">Trying again</Tag>;
  return isCatchingUp(mailbox) ? (
    <Tag tone="info">Bringing in mail</Tag>
  ) : (
    <Tag tone="success">Connected</Tag>
  );
}

/** Its progress, and its last success or failure. */
export function MailboxState({ mailbox }: { mailbox: MailboxDto }) {
  const { syncedAt, syncError, sendError, pastRead, pastTotal, skipped, lastSkipped } = mailbox;
  return (
    <Stack spacing={1}>
      {isCatchingUp(mailbox) ? (
        <>
          <LinearProgress
            aria-label="Bringing in the last 90 days"
            {...(pastTotal > 0 && { variant: 'determinate', value: (100 * pastRead) / pastTotal })}
          />
          <SecondaryText>
            Bringing in the last 90 days
            {pastTotal > 0 &&
              `: ${pastRead.toLocaleString('en-AU')} of ${count(pastTotal, 'message')} looked at`}
            . You can leave this page.
          </SecondaryText>
        </>
      ) : (
        syncedAt && <SecondaryText>Last read on {formatDateTime(syncedAt)}.</SecondaryText>
      )}
      {syncError && <Notice severity="warning">Mail cannot be read. {syncError}.</Notice>}
      {sendError && (
        <Notice severity="warning">
          Mail cannot be sent, and waits in the Outbox. {sendError}.
        </Notice>
      )}
      {skipped > 0 && (
        <SecondaryText>
          {count(skipped, 'message')} passed over. The latest:{' '}
          {lastSkipped?.replace(/^./, (letter) => letter.toLowerCase())}.
        </SecondaryText>
      )}
    </Stack>
  );
}
