import type { MailMessageDto } from '@firstday/backend/api';
import { Box, Card, Link } from '@mui/material';
import { MailFormats } from '../../ui/MailFormats';
import { Notice } from '../../ui/Notice';
import { Page } from '../../ui/Page';
import { Facts } from '../../ui/record/Facts';
import { Panel } from '../../ui/record/Panel';
import { RecordColumns } from '../../ui/record/RecordColumns';
import { RecordPage } from '../../ui/record/RecordPage';
import { MAIL_STATUS } from '../../ui/statuses';
import { StatusTag } from '../../ui/StatusTag';
import { SubjectLink } from '../../ui/SubjectLink';
import { formatDate, formatDateTime } from '../../ui/time';
import { DiscardButton } from './DiscardButton';
import { MailServerNotice } from './MailServerNotice';
import { RetryButton } from './RetryButton';

export const MessageShow = () => (
  <RecordPage resource="outbox" noun="message">
    {(message) => <Message message={message} />}
  </RecordPage>
);

function Message({ message }: { message: MailMessageDto }) {
  const { status, sentAt, nextAttemptAt, lastError, subject } = message;
  const delivery = (
    <>
      <Panel title="Delivery">
        <Facts
          facts={[
            ['To', [message.recipient, ...message.otherRecipients].join(', ')],
            ['Written', formatDateTime(message.createdAt)],
            ['Sent', sentAt && formatDateTime(sentAt)],
            ['Attempts', message.attempts],
            ['Next attempt', status === 'queued' && nextAttemptAt && formatDateTime(nextAttemptAt)],
            ['Error', lastError && <Box sx={{ color: 'error.main' }}>{lastError}</Box>],
            [
              'Attachment',
              message.attachmentName && (
                <Link href={`/api/admin/outbox/${message.id}/attachment`} download>
                  {message.attachmentName}
                </Link>
              ),
            ],
            ['About', subject && <SubjectLink subject={subject} />],
          ]}
        />
      </Panel>
      {message.hasHiddenLink && !message.bodyRemovedAt && (
        <Notice severity="info">
          Its link signs someone in, so it is blanked here. Only the recipient gets one that works.
        </Notice>
      )}
      {status === 'held' && <MailServerNotice />}
    </>
  );
  return (
    <Page
      title={message.subjectLine}
      badge={<StatusTag labels={MAIL_STATUS} value={status} />}
      back={{ to: '/outbox', label: 'Outbox' }}
      actions={
        <>
          <RetryButton message={message} />
          <DiscardButton message={message} />
        </>
      }
    >
      <RecordColumns side={delivery}>
        <Body message={message} />
      </RecordColumns>
    </Page>
  );
}

function Body({ message }: { message: MailMessageDto }) {
  if (message.bodyRemovedAt) {
    return (
      <Notice severity="info">
        This email’s text was removed on {formatDate(message.bodyRemovedAt)}, as it was older than
        the time chosen in Settings.
        {message.template === 'message' && ' A conversation keeps its own copy.'}
      </Notice>
    );
  }
  return (
    <Card>
      <MailFormats title="The message" html={message.html} text={message.text} />
    </Card>
  );
}
