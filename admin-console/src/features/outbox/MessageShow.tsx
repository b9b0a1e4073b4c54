import type { MailMessageDto } from '@firstday/backend/api';
import { Box, Card, Link, Tab, Tabs, Typography } from '@mui/material';
import { useState } from 'react';
import { keepOnlyLogo } from '../../ui/keepOnlyLogo';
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

/** With no picture but the logo, or staff reading it would count as the client opening it. */
function previewOf(html: string) {
  const page = new DOMParser().parseFromString(html, 'text/html');
  keepOnlyLogo(page);
  for (const link of page.querySelectorAll('a')) link.target = '_blank';
  return `<!doctype html>${page.documentElement.outerHTML}`;
}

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
  const [format, setFormat] = useState<'html' | 'text'>('html');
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
      <Tabs
        value={format}
        onChange={(_, chosen: typeof format) => setFormat(chosen)}
        aria-label="Format"
      >
        <Tab value="html" label="As it looks" />
        <Tab value="text" label="Plain text" />
      </Tabs>
      {format === 'html' ? (
        <Box
          component="iframe"
          title="The message"
          sandbox="allow-popups allow-popups-to-escape-sandbox"
          srcDoc={previewOf(message.html ?? '')}
          sx={{ display: 'block', width: '100%', height: 760, border: 0 }}
        />
      ) : (
        <Typography sx={{ p: 2.5, whiteSpace: 'pre-wrap' }}>{message.text}</Typography>
      )}
    </Card>
  );
}
