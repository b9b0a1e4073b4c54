import { Stack, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { api } from '../../api/http';
import { Feed } from '../../ui/list/Feed';
import { FeedLine } from '../../ui/list/FeedLine';
import { LoadFailure } from '../../ui/LoadFailure';
import { Notice } from '../../ui/Notice';
import { Placeholder } from '../../ui/Placeholder';
import { formatDateTime } from '../../ui/time';

export function Backups() {
  const { data, error, refetch } = useQuery({
    queryKey: ['backups'],
    queryFn: () => api.get('/api/admin/backups'),
  });
  if (!data) return error ? <LoadFailure error={error} retry={refetch} /> : <Placeholder />;
  return (
    <Stack spacing={2}>
      <Typography>
        A backup of everything is taken at 2 am each night, and the last seven are kept in{' '}
        <code>{data.folder}</code>. Copy them to another machine too, or a failed disk takes them
        with it.
      </Typography>
      {data.lastError && (
        <Notice severity="error">The last attempt failed: {data.lastError}</Notice>
      )}
      {data.backups.length > 0 ? (
        <Feed>
          {data.backups.map(({ name, bytes, takenAt }) => (
            <FeedLine key={name} title={formatDateTime(takenAt)} detail={name}>
              {Math.max(bytes / 1e6, 0.1).toFixed(1)} MB
            </FeedLine>
          ))}
        </Feed>
      ) : (
        !data.lastError && (
          <Notice severity="info">None yet. The first is taken within a minute or two.</Notice>
        )
      )}
    </Stack>
  );
}
