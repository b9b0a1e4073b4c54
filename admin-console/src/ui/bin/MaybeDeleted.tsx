import type { BinKind } from '@firstday/backend/bin';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRecords } from '../../api/records';
import { Empty } from '../Empty';
import { Placeholder } from '../Placeholder';
import { Row } from '../Row';
import { formatDate, formatDateTime } from '../time';
import { RestoreButton } from './RestoreButton';

interface Props {
  kind: BinKind;
  id: number;
  back: ReactNode;
  /** What to show if the record is not in the bin either. */
  children: ReactNode;
}

/** For the address of a record that was not found. */
export function MaybeDeleted({ kind, id, back, children }: Props) {
  const { data, isPending } = useRecords('deleted', { filter: { kind, recordId: id } });
  if (isPending) return <Placeholder />;
  const entry = data?.[0];
  if (!entry) return children;
  const { name, deletedBy, createdAt, expiresAt } = entry;
  return (
    <Empty
      Icon={Trash2}
      title={`${name} was deleted`}
      text={`${deletedBy} deleted this ${kind} on ${formatDateTime(createdAt)}. It can be restored until ${formatDate(expiresAt)}.`}
      action={
        <Row sx={{ justifyContent: 'center' }}>
          {back}
          <RestoreButton entry={entry} variant="contained" color="secondary" />
        </Row>
      }
    />
  );
}
