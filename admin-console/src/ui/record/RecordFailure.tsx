import { Button } from '@mui/material';
import { SearchX } from 'lucide-react';
import { useResourceContext } from 'react-admin';
import { Link } from 'react-router-dom';
import { statusOf } from '../../api/http';
import { Empty } from '../Empty';
import { LoadFailure } from '../LoadFailure';

export function RecordFailure({
  noun,
  error,
  retry,
}: {
  noun: string;
  error: unknown;
  retry: () => unknown;
}) {
  const list = `/${useResourceContext() ?? ''}`;
  if (statusOf(error) !== 404) return <LoadFailure error={error} retry={retry} />;
  const back = (
    <Button component={Link} to={list}>
      Back to the list
    </Button>
  );
  return (
    <Empty
      Icon={SearchX}
      title={`This ${noun} does not exist`}
      text="It may have been deleted."
      action={back}
    />
  );
}
