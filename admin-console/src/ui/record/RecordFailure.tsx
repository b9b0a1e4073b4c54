import { Button } from '@mui/material';
import { SearchX } from 'lucide-react';
import { use } from 'react';
import { useResourceContext } from 'react-admin';
import { Link, useParams } from 'react-router-dom';
import { statusOf } from '../../api/http';
import { binKindOf } from '../bin/kinds';
import { dialogOnDemand } from '../dialogOnDemand';
import { Empty } from '../Empty';
import { LoadFailure } from '../LoadFailure';
import { InPanel } from '../panel/usePanel';

const MaybeDeleted = dialogOnDemand(async () => (await import('../bin/MaybeDeleted')).MaybeDeleted);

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
  const params = useParams();
  const id = String(inPanel?.id ?? params.id);
  if (statusOf(error) !== 404) return <LoadFailure error={error} retry={retry} />;
  const back = !inPanel && (
    <Button component={Link} to={`/${resource}`}>
      Back to the list
    </Button>
  );
  const missing = (
    <Empty
      Icon={SearchX}
      title={`This ${noun} does not exist`}
      text="It may have been deleted."
      action={back}
    />
  );
  const kind = binKindOf(resource);
  if (!kind || !/^[1-9]\d{0,8}$/.test(id)) return missing;
  return (
    <MaybeDeleted kind={kind} id={Number(id)} back={back}>
      {missing}
    </MaybeDeleted>
  );
}
