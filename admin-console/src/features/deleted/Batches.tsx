import type { DeletedBatchDto } from '@firstday/backend/api';
import { count } from '@firstday/backend/text';
import { Button } from '@mui/material';
import { Feed } from '../../ui/list/Feed';
import { FeedLine } from '../../ui/list/FeedLine';
import { useFilter } from '../../ui/list/useFilter';
import { TimeAgo } from '../../ui/TimeAgo';
import { DaysLeft } from './DaysLeft';
import { DestroyButton } from './DestroyButton';
import { RestoreChosenButton } from './RestoreChosenButton';

/** One line for each action that deleted many records, so that those bury no others. */
export function Batches({ batches }: { batches: DeletedBatchDto[] }) {
  const [shownId, show] = useFilter('batchId');
  const listed = batches.filter(({ batchId }) => !shownId || batchId === shownId);
  if (listed.length === 0) return null;
  return (
    <Feed>
      {listed.map(({ batchId, kind, deletedBy, createdAt, expiresAt, count: size }) => (
        <FeedLine
          key={batchId}
          title={`${count(size, kind)} deleted together`}
          detail={
            <>
              By {deletedBy} · <TimeAgo at={createdAt} />
            </>
          }
        >
          <DaysLeft until={expiresAt} />
          <Button size="small" onClick={() => show(shownId ? undefined : batchId)}>
            {shownId ? 'Hide them' : 'Show them'}
          </Button>
          <RestoreChosenButton chosen={{ batchId }} noun={kind} onDone={() => show(undefined)}>
            Restore all
          </RestoreChosenButton>
          <DestroyButton chosen={{ batchId }} name={count(size, kind)} />
        </FeedLine>
      ))}
    </Feed>
  );
}
