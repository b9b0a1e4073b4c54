import { Stack, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { CircleCheck } from 'lucide-react';
import { api } from '../../api/http';
import { Empty } from '../../ui/Empty';
import { Feed } from '../../ui/list/Feed';
import { LoadFailure } from '../../ui/LoadFailure';
import { Placeholder } from '../../ui/Placeholder';
import { TaskLine } from './TaskLine';

export function Tasks() {
  const { data, error, refetch } = useQuery({
    queryKey: ['tasks'],
    queryFn: () => api.get('/api/admin/tasks'),
    refetchInterval: 3_000,
  });
  if (!data) return error ? <LoadFailure error={error} retry={refetch} /> : <Placeholder />;
  return (
    <Stack spacing={2}>
      <Typography>
        Firstday sends email, seals agreements, reads resumes and does scheduled work in the
        background. A task that fails is tried again by itself.
      </Typography>
      {data.kinds.length > 0 ? (
        <Feed>
          {data.kinds.map((kind) => (
            <TaskLine key={kind.type} kind={kind} />
          ))}
        </Feed>
      ) : (
        <Empty
          Icon={CircleCheck}
          title="No tasks are waiting or failing"
          text="Email that is held, or was refused for good, is in the Outbox."
        />
      )}
    </Stack>
  );
}
