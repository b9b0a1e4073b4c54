import type { WebhookDto } from '@firstday/backend/api';
import { LIMITS } from '@firstday/backend/limits';
import { count } from '@firstday/backend/text';
import { Button, Pagination, ToggleButton, ToggleButtonGroup, Typography } from '@mui/material';
import { RotateCw, ScrollText } from 'lucide-react';
import { useState } from 'react';
import { api } from '../../api/http';
import { useRecords } from '../../api/records';
import { Empty } from '../../ui/Empty';
import { Feed } from '../../ui/list/Feed';
import { LoadFailure } from '../../ui/LoadFailure';
import { Placeholder } from '../../ui/Placeholder';
import { Row } from '../../ui/Row';
import { SecondaryText } from '../../ui/SecondaryText';
import { useAction } from '../../ui/useAction';
import { DeliveryLine } from './DeliveryLine';
import { REFRESH } from './refresh';

const PER_PAGE = 20;

const VIEWS = [
  { label: 'All', status: undefined, none: 'No deliveries yet' },
  { label: 'Waiting', status: 'pending', none: 'Nothing is waiting' },
  { label: 'Failed', status: 'failed', none: 'Nothing has failed' },
] as const;

export function DeliveryLog({ webhook }: { webhook: WebhookDto }) {
  const { id, isActive, failedDeliveries } = webhook;
  const [view, setView] = useState<(typeof VIEWS)[number]>(VIEWS[0]);
  const [page, setPage] = useState(1);
  const {
    data,
    total = 0,
    error,
    refetch,
  } = useRecords(
    'webhook-deliveries',
    {
      filter: { webhookId: id, status: view.status },
      pagination: { page, perPage: PER_PAGE },
      sort: { field: 'createdAt', order: 'DESC' },
    },
    REFRESH,
  );
  // A replay can empty the page that is open.
  if (data?.length === 0 && page > 1) setPage(1);
  const replay = useAction(
    () => api.post('/api/admin/webhooks/{id}/replay-failed', { path: { id } }),
    {
      failure: 'Failed to replay the deliveries',
      success: ({ replayed }) => `Sending ${count(replayed, 'event')} again`,
    },
  );
  return (
    <>
      <Row sx={{ pt: 1 }}>
        <Typography variant="h2" sx={{ mr: 'auto' }}>
          Deliveries
        </Typography>
        {isActive && failedDeliveries > 0 && (
          <Button size="small" disabled={replay.isPending} onClick={() => replay.mutate()}>
            <RotateCw /> Replay {failedDeliveries.toLocaleString('en-AU')} failed
          </Button>
        )}
        <ToggleButtonGroup exclusive size="small" value={view.label} aria-label="Show deliveries">
          {VIEWS.map((one) => (
            <ToggleButton
              key={one.label}
              value={one.label}
              onClick={() => {
                setView(one);
                setPage(1);
              }}
            >
              {one.label}
            </ToggleButton>
          ))}
        </ToggleButtonGroup>
      </Row>
      {error && <LoadFailure error={error} retry={refetch} />}
      {!data && !error && <Placeholder />}
      {data?.length === 0 && (
        <Empty
          Icon={ScrollText}
          title={view.none}
          text="Each event shows here with its body, and what the receiver answered."
        />
      )}
      {data && data.length > 0 && (
        <Feed>
          {data.map((delivery) => (
            <DeliveryLine key={delivery.id} delivery={delivery} isActive={isActive} />
          ))}
        </Feed>
      )}
      <Row sx={{ justifyContent: 'space-between' }}>
        <SecondaryText>Deliveries are kept for {LIMITS.webhookLogDays} days.</SecondaryText>
        {total > PER_PAGE && (
          <Pagination
            size="small"
            count={Math.ceil(total / PER_PAGE)}
            page={page}
            onChange={(_, next) => setPage(next)}
          />
        )}
      </Row>
    </>
  );
}
