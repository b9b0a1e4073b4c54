import { BIN_KINDS, RESTORE_DAYS } from '@firstday/backend/bin';
import { count, upperFirst } from '@firstday/backend/text';
import { Trash2 } from 'lucide-react';
import { RecordContextProvider } from 'react-admin';
import { useSearchParams } from 'react-router-dom';
import { ChoiceFilter } from '../../ui/list/ChoiceFilter';
import { Feed } from '../../ui/list/Feed';
import { ListPage } from '../../ui/list/ListPage';
import { SearchFilter } from '../../ui/list/SearchFilter';
import { Batches } from './Batches';
import { DeletedLine } from './DeletedLine';
import { DestroyButton } from './DestroyButton';
import { RestoreChosenButton } from './RestoreChosenButton';
import { useBatches } from './useBatches';

const KIND_CHOICES = BIN_KINDS.map((kind) => ({ id: kind, name: `${upperFirst(kind)}s` }));

const FOLDED = { isInBulk: false };

export function DeletedPage() {
  const batches = useBatches();
  const [parameters] = useSearchParams();
  // A search looks inside the batches too.
  const isUnfolded = /"(q|batchId)"/.test(parameters.get('filter') ?? '');
  return (
    <ListPage
      resource="deleted"
      title="Recently deleted"
      subtitle={`Leads, candidates and roles can be restored for ${RESTORE_DAYS} days.`}
      baseFilter={isUnfolded ? undefined : FOLDED}
      banner={<Batches batches={batches} />}
      filters={
        <>
          <SearchFilter placeholder="Search records" />
          <ChoiceFilter source="kind" label="Kind" all="All kinds" choices={KIND_CHOICES} />
        </>
      }
      empty={{
        Icon: Trash2,
        title: batches.length > 0 ? 'Nothing else has been deleted' : 'Nothing has been deleted',
        text: `A deleted lead, candidate or role waits here for ${RESTORE_DAYS} days. Someone who is erased never does.`,
      }}
      bulk={{
        noun: 'record',
        resource: 'deleted',
        actions: (ids, clear) => (
          <>
            <RestoreChosenButton chosen={{ ids }} noun="record" onDone={clear}>
              Restore
            </RestoreChosenButton>
            <DestroyButton chosen={{ ids }} name={count(ids.length, 'record')} />
          </>
        ),
      }}
      feed={(entries) => (
        <Feed>
          {entries.map((entry) => (
            <RecordContextProvider key={entry.id} value={entry}>
              <DeletedLine entry={entry} />
            </RecordContextProvider>
          ))}
        </Feed>
      )}
    />
  );
}
