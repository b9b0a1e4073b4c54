import { Button } from '@mui/material';
import { SearchX } from 'lucide-react';
import { use } from 'react';
import { useResourceContext } from 'react-admin';
import { Link } from 'react-router-dom';
import { statusOf } from '../../api/http';
import { useDeletedEntry } from '../bin/useDeletedEntry';
import { dialogOnDemand } from '../dialogOnDemand';
import { Empty } from '../Empty';
import { LoadFailure } from '../LoadFailure';
import { InPanel } from '../panel/usePanel';
import { Placeholder } from '../Placeholder';

const WasDeleted = dialogOnDemand(async () => (await import('../bin/WasDeleted')).WasDeleted);

const MERGED = ['leads', 'clients', 'candidates'];

export function RecordFailure({
  noun,
  error,
  retry,
}: {
  noun: string;
  error: unknown;
  retry: () => unknown;
}) {
  const resource = useResourceContext() ?? '';
  const inPanel = use(InPanel);
  const { entry, isLooking } = useDeletedEntry(statusOf(error) === 404);
  if (statusOf(error) !== 404) return <LoadFailure error={error} retry={retry} />;
  const back = !inPanel && (
    <Button component={Link} to={`/${resource}`}>
      Back to the list
    </Button>
  );
  if (isLooking) return <Placeholder />;
  if (entry) return <WasDeleted entry={entry} back={back} />;
  return (
    <Empty
      Icon={SearchX}
      title={`This ${noun} does not exist`}
      text={`It may have been deleted${MERGED.includes(resource) ? ', or merged into another' : ''}.`}
      action={back}
    />
  );
}
