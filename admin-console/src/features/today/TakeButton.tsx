import type { LeadDto } from '@firstday/backend/api';
import { Button } from '@mui/material';
import { api } from '../../api/http';
import { useProfile } from '../../ui/lookups';
import { useAction } from '../../ui/useAction';

/** It is refused if a colleague has just taken the lead, but not for any other change. */
export function TakeButton({ lead }: { lead: LeadDto }) {
  const assignedTo = useProfile().data?.id;
  const path = { id: lead.id };
  const take = useAction(
    async () => {
      const now = await api.get('/api/leads/{id}', { path });
      if (![null, assignedTo, lead.assignedTo].includes(now.assignedTo))
        throw new Error(`${now.assignedToName ?? 'A colleague'} has just taken it.`);
      await api.put('/api/leads/{id}', { path, body: { assignedTo, updatedAt: now.updatedAt } });
    },
    { failure: 'Failed to take the lead', success: `${lead.fullName} is yours` },
  );
  return (
    <Button
      size="small"
      aria-label={`Take ${lead.fullName}`}
      disabled={take.isPending || !assignedTo}
      onClick={() => take.mutate()}
    >
      Take
    </Button>
  );
}
