import type { DuplicateDto } from '@firstday/backend/api';
import { Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { api } from '../../../api/http';
import { useAction } from '../../../ui/useAction';
import { usePeople } from '../usePeople';

export function PairButtons({ pair: { first, second } }: { pair: DuplicateDto }) {
  const { resource, path } = usePeople();
  const dismiss = useAction(
    () =>
      api.post(`${path}/{id}/not-duplicate`, {
        path: { id: first.id },
        body: { otherId: second.id },
      }),
    {
      failure: 'Failed to dismiss the suggestion',
      success: ({ message }) => message,
    },
  );
  return (
    <>
      <Button size="small" component={Link} to={`/${resource}/${first.id}/merge/${second.id}`}>
        Compare and merge
      </Button>
      <Button
        size="small"
        variant="text"
        disabled={dismiss.isPending}
        onClick={() => dismiss.mutate()}
      >
        Not the same
      </Button>
    </>
  );
}
