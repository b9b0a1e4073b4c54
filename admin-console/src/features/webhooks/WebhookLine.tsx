import type { WebhookDto } from '@firstday/backend/api';
import { count } from '@firstday/backend/text';
import { Box, Link } from '@mui/material';
import { Link as RouterLink } from 'react-router-dom';
import { FeedLine } from '../../ui/list/FeedLine';
import { Tag } from '../../ui/Tag';
import { TimeAgo } from '../../ui/TimeAgo';
import { nameOf } from './webhook-name';
import { WebhookStatus } from './WebhookStatus';

export function WebhookLine({ webhook }: { webhook: WebhookDto }) {
  const { id, url, events, status, lastSuccessAt, lastError, failedDeliveries } = webhook;
  const success = lastSuccessAt ? (
    <>
      last delivered <TimeAgo at={lastSuccessAt} />
    </>
  ) : (
    'nothing delivered yet'
  );
  return (
    <FeedLine
      title={
        <Link component={RouterLink} to={`?tab=webhooks&webhook=${id}`}>
          {nameOf(webhook)}
        </Link>
      }
      detail={
        <>
          <Box sx={{ overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' }}>
            {url}
          </Box>
          {count(events.length, 'event')} · {success}
        </>
      }
      problem={status === 'failing' || status === 'gone' ? lastError : null}
    >
      {failedDeliveries > 0 && (
        <Tag tone="danger">{failedDeliveries.toLocaleString('en-AU')} failed</Tag>
      )}
      <WebhookStatus status={status} />
    </FeedLine>
  );
}
