import { useQuery } from '@tanstack/react-query';
import { api } from '../../../api/http';
import { DialogButton } from '../../../ui/DialogButton';
import { LoadFailure } from '../../../ui/LoadFailure';
import { Panel } from '../../../ui/record/Panel';
import { RelatedLine } from '../../../ui/record/RelatedLine';
import { SecondaryText } from '../../../ui/SecondaryText';
import { usePeople } from '../usePeople';
import { contactOf, likenessOf } from './format';
import { MergePicker } from './MergePicker';
import { PairButtons } from './PairButtons';

const SHOWN = 3;

/** With `isQuiet`, it is left out while it has nothing to show. */
export function DuplicatesPanel({ id, isQuiet }: { id: number; isQuiet?: boolean }) {
  const { resource, path } = usePeople();
  const { data, error, refetch } = useQuery({
    queryKey: [path, id, 'duplicates'],
    queryFn: () => api.get(`${path}/{id}/duplicates`, { path: { id } }),
  });
  if (isQuiet && !error && !data?.length) return null;
  const action = (
    <DialogButton
      size="small"
      variant="text"
      dialog={(close) => <MergePicker id={id} onClose={close} />}
    >
      Merge with another
    </DialogButton>
  );
  return (
    <Panel title="Duplicates" action={action}>
      {error && <LoadFailure error={error} retry={refetch} />}
      {data?.length === 0 && <SecondaryText>None with this name or phone number.</SecondaryText>}
      {data?.slice(0, SHOWN).map((pair) => (
        <RelatedLine
          key={pair.second.id}
          resource={resource}
          id={pair.second.id}
          name={pair.second.name}
          detail={[likenessOf(pair), contactOf(pair.second)].filter(Boolean).join(' · ')}
          end={<PairButtons pair={pair} />}
        />
      ))}
    </Panel>
  );
}
