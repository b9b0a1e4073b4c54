import type { WebhookDeliveryDto } from '@firstday/backend/api';
import { Box, Button, Stack, Typography } from '@mui/material';
import { RotateCw } from 'lucide-react';
import { api } from '../../api/http';
import { CodeBlock } from '../../ui/CodeBlock';
import { CopyButton } from '../../ui/CopyButton';
import { Facts } from '../../ui/record/Facts';
import { Row } from '../../ui/Row';
import { Tag } from '../../ui/Tag';
import { formatDateTime } from '../../ui/time';
import { useAction } from '../../ui/useAction';

export function DeliveryDetails({
  delivery,
  isActive,
}: {
  delivery: WebhookDeliveryDto;
  isActive: boolean;
}) {
  const { id, messageId, createdAt, status, nextAttemptAt, attempts, body } = delivery;
  const replay = useAction(
    () => api.post('/api/admin/webhook-deliveries/{id}/replay', { path: { id } }),
    {
      failure: 'Failed to replay the delivery',
      success: 'It is on its way again',
    },
  );
  const next =
    nextAttemptAt && (isActive ? formatDateTime(nextAttemptAt) : 'When it is switched on');
  return (
    <Stack spacing={1.5} sx={{ px: 2, pt: 0.5, pb: 2, overflowWrap: 'anywhere' }}>
      <Facts
        facts={[
          ['webhook-id', <code key="id">{messageId}</code>],
          ['Happened', formatDateTime(createdAt)],
          ['Next attempt', next],
        ]}
      />
      <Row>
        {isActive && (
          <Button size="small" disabled={replay.isPending} onClick={() => replay.mutate()}>
            <RotateCw /> {status === 'pending' ? 'Try now' : 'Replay'}
          </Button>
        )}
        <CopyButton size="small" text={body} noun="Body">
          Copy body
        </CopyButton>
      </Row>
      {attempts.length > 0 && <Typography variant="h3">Attempts</Typography>}
      {attempts.toReversed().map(({ at, statusCode, milliseconds, error, response }, place) => (
        <Stack key={attempts.length - place} spacing={0.5} sx={{ typography: 'body2' }}>
          <Row sx={{ rowGap: 0.25 }}>
            <Tag tone={error ? 'danger' : 'success'}>{statusCode ?? 'No answer'}</Tag>
            <span>
              {formatDateTime(at)} · {milliseconds.toLocaleString('en-AU')} ms
            </span>
            <Box component="span" sx={{ color: 'text.secondary' }}>
              {error}
            </Box>
          </Row>
          {response && <CodeBlock>{response}</CodeBlock>}
        </Stack>
      ))}
      <Typography variant="h3">Body</Typography>
      <CodeBlock
        role="region"
        aria-label={`Body of ${messageId}`}
        tabIndex={0}
        sx={{ maxHeight: 360, overflowY: 'auto' }}
      >
        {JSON.stringify(JSON.parse(body), null, 2)}
      </CodeBlock>
    </Stack>
  );
}
