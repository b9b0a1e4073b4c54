import type { WebhookDto } from '@firstday/backend/api';
import { Box, Button, Stack } from '@mui/material';
import { ArrowLeft } from 'lucide-react';
import { Link } from 'react-router-dom';
import { Notice } from '../../ui/Notice';
import { Facts } from '../../ui/record/Facts';
import { Panel } from '../../ui/record/Panel';
import { formatDate, formatDateTime } from '../../ui/time';
import { DeliveryLog } from './DeliveryLog';
import { nameOf } from './webhook-name';
import { WebhookActions } from './WebhookActions';
import { WebhookStatus } from './WebhookStatus';

export function WebhookDetail({ webhook }: { webhook: WebhookDto }) {
  const { url, events, status, lastSuccessAt, lastFailureAt, lastError } = webhook;
  return (
    <Stack spacing={2}>
      <div>
        <Button component={Link} to="?tab=webhooks" size="small" variant="text">
          <ArrowLeft /> All webhooks
        </Button>
      </div>
      {status === 'gone' && (
        <Notice severity="warning">
          Its receiver answered 410 Gone, which switched it off. Events are not kept for it until
          you switch it on.
        </Notice>
      )}
      {status === 'paused' && (
        <Notice severity="info">
          Events wait while it is paused, and go when you switch it on.
        </Notice>
      )}
      <Panel title={nameOf(webhook)} action={<WebhookStatus status={status} />}>
        <Box sx={{ mb: 2, overflowWrap: 'anywhere' }}>
          <Facts
            facts={[
              ['Address', url],
              ['Events', events.join(', ')],
              ['Last success', lastSuccessAt ? formatDateTime(lastSuccessAt) : 'None yet'],
              [
                'Last failure',
                lastFailureAt && `${formatDateTime(lastFailureAt)}\n${lastError ?? ''}`,
              ],
              ['Added', `${formatDate(webhook.createdAt)}, by ${webhook.createdByName}`],
            ]}
          />
        </Box>
        <WebhookActions webhook={webhook} />
      </Panel>
      <DeliveryLog webhook={webhook} />
    </Stack>
  );
}
