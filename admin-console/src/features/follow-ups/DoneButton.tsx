import { Button } from '@mui/material';
import { Check } from 'lucide-react';
import { useRecordEdit } from '../../ui/record/useRecordEdit';
import type { Followed } from './follow-up';

export function DoneButton({ record, resource }: { record: Followed; resource?: string }) {
  const edit = useRecordEdit(
    record,
    { failure: 'Failed to finish the follow-up', success: 'Follow-up done' },
    resource,
  );
  return (
    <Button
      size="small"
      disabled={edit.isPending}
      onClick={() => edit.mutate({ followUpOn: null, followUpOwner: null })}
    >
      <Check /> Done
    </Button>
  );
}
