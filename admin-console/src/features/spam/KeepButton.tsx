import { Button } from '@mui/material';
import { api } from '../../api/http';
import { useAction } from '../../ui/useAction';

export function KeepButton({ lead }: { lead: { id: number; fullName: string } }) {
  const keep = useAction(
    () => api.post('/api/admin/set-aside/keep', { body: { ids: [lead.id] } }),
    {
      failure: 'The lead was not kept',
      success: ({ count }) =>
        count ? `${lead.fullName} is in the pipeline` : 'A colleague has already dealt with this',
    },
  );
  return (
    <Button
      size="small"
      aria-label={`Keep ${lead.fullName}`}
      disabled={keep.isPending}
      onClick={() => keep.mutate()}
    >
      Keep
    </Button>
  );
}
