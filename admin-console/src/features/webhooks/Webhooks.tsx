import { Link, Stack, Typography } from '@mui/material';
import { Webhook } from 'lucide-react';
import { useSearchParams } from 'react-router-dom';
import { useRecords } from '../../api/records';
import { Empty } from '../../ui/Empty';
import { Feed } from '../../ui/list/Feed';
import { LoadFailure } from '../../ui/LoadFailure';
import { Placeholder } from '../../ui/Placeholder';
import { AddWebhookButton } from './AddWebhookButton';
import { REFRESH } from './refresh';
import { WebhookDetail } from './WebhookDetail';
import { WebhookLine } from './WebhookLine';

export function Webhooks() {
  const [search] = useSearchParams();
  const { data, error, refetch } = useRecords(
    'webhooks',
    { pagination: { page: 1, perPage: 1_000 }, sort: { field: 'id', order: 'ASC' } },
    REFRESH,
  );
  if (!data) return error ? <LoadFailure error={error} retry={refetch} /> : <Placeholder />;
  const chosen = data.find(({ id }) => String(id) === search.get('webhook'));
  if (chosen) return <WebhookDetail key={chosen.id} webhook={chosen} />;
  return (
    <Stack spacing={2}>
      <Typography>
        A webhook tells another program when something happens, such as a new lead or a paid
        invoice. Each event is signed, and is tried again for three days if it fails.{' '}
        <Link href="/api/docs#/Webhooks" target="_blank" underline="always">
          The API reference
        </Link>{' '}
        describes them all.
      </Typography>
      {data.length > 0 ? (
        <>
          <Feed>
            {data.map((webhook) => (
              <WebhookLine key={webhook.id} webhook={webhook} />
            ))}
          </Feed>
          <div>
            <AddWebhookButton />
          </div>
        </>
      ) : (
        <Empty
          Icon={Webhook}
          title="No webhooks yet"
          text="Add the address that the other program gave you, and choose what it should hear about."
          action={<AddWebhookButton />}
        />
      )}
    </Stack>
  );
}
