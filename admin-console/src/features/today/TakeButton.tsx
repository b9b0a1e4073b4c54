import type { LeadDto } from '@firstday/backend/api';
import { Button } from '@mui/material';
import { useProfile } from '../../ui/lookups';
import { useRecordEdit } from '../../ui/record/useRecordEdit';

/** It is refused if a colleague has just taken the lead. */
export function TakeButton({ lead }: { lead: LeadDto }) {
  const assignedTo = useProfile().data?.id;
  const outcomes = { failure: 'Failed to take the lead', success: `${lead.fullName} is yours` };
  const edit = useRecordEdit(lead, outcomes, 'leads');
  return (
    <Button
      size="small"
      aria-label={`Take ${lead.fullName}`}
      disabled={edit.isPending || !assignedTo}
      onClick={() => edit.mutate({ assignedTo })}
    >
      Take
    </Button>
  );
}
