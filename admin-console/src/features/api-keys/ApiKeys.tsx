import { Link, Stack, Typography } from '@mui/material';
import { KeyRound } from 'lucide-react';
import { useRecords } from '../../api/records';
import { Empty } from '../../ui/Empty';
import { Feed } from '../../ui/list/Feed';
import { LoadFailure } from '../../ui/LoadFailure';
import { Placeholder } from '../../ui/Placeholder';
import { ApiKeyLine } from './ApiKeyLine';
import { NewKeyButton } from './NewKeyButton';

export function ApiKeys() {
  const { data, error, refetch } = useRecords('api-keys', {
    pagination: { page: 1, perPage: 1_000 },
    sort: { field: 'createdAt', order: 'DESC' },
  });
  if (!data) return error ? <LoadFailure error={error} retry={refetch} /> : <Placeholder />;
  return (
    <Stack spacing={2}>
      <Typography>
        A key lets another program use{' '}
        <Link href="/api/docs" target="_blank" underline="always">
          the API
        </Link>{' '}
        at an access level that you choose. History names the key in all that it does. No key can
        manage accounts, keys, webhooks or bank details.
      </Typography>
      {data.length > 0 ? (
        <>
          <Feed>
            {data.map((key) => (
              <ApiKeyLine key={key.id} apiKey={key} />
            ))}
          </Feed>
          <div>
            <NewKeyButton />
          </div>
        </>
      ) : (
        <Empty
          Icon={KeyRound}
          title="No API keys yet"
          text="Make one for each program, so that you can revoke it without stopping the others."
          action={<NewKeyButton />}
        />
      )}
    </Stack>
  );
}
