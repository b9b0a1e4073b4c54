import type { DeletedRecordDto } from '@firstday/backend/api';
import { ConfirmDialog } from '../ConfirmDialog';
import { RecordLink } from '../RecordLink';
import { RESOURCE_OF } from './kinds';
import { useRestoreEntry } from './useRestoreEntry';

interface Props {
  entry: DeletedRecordDto;
  holder: { id: number; fullName: string };
  onClose: () => void;
}

export function MergeOnRestoreDialog({ entry, holder, onClose }: Props) {
  const restore = useRestoreEntry(entry, { merge: true, onDone: onClose });
  const { kind, name, email } = entry;
  return (
    <ConfirmDialog
      title={`Restore ${name} and merge?`}
      label="Restore and merge"
      action={restore}
      onClose={onClose}
    >
      <p>
        Another {kind},{' '}
        <RecordLink resource={RESOURCE_OF[kind]} id={holder.id}>
          {holder.fullName}
        </RecordLink>
        , now has the address {email}.
      </p>
      <p>
        The two become one, with the history of both. It keeps the restored details, fills any
        blanks, and takes the other’s status. A merge cannot be undone.
      </p>
      <p>If they are different people, cancel and change the other {kind}’s address first.</p>
    </ConfirmDialog>
  );
}
