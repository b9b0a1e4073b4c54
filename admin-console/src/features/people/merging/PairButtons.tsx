import type { DuplicateDto, SuccessDto } from '@firstday/backend/api';
import { Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { api } from '../../../api/http';
import { useAction } from '../../../ui/useAction';
import { usePeople } from '../usePeople';

export function PairButtons({ pair: { first, second } }: { pair: DuplicateDto }) {
  const { resource, path } = usePeople();
  const dismiss = useAction(
    () => api<SuccessDto>('POST', `${path}/${first.id}/not-duplicate`, { otherId: second.id }),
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
