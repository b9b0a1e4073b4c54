import type { DeletedRecordDto } from '@firstday/backend/api';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Empty } from '../Empty';
import { Row } from '../Row';
import { formatDate, formatDateTime } from '../time';
import { RestoreButton } from './RestoreButton';

/** For the address of a record that is in the bin. */
export function WasDeleted({ entry, back }: { entry: DeletedRecordDto; back: ReactNode }) {
  const { kind, name, deletedBy, createdAt, expiresAt } = entry;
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
