import { Button } from '@mui/material';
import { Plus } from 'lucide-react';
import { api } from '../../api/http';
import { useAction } from '../../ui/useAction';

interface AddProps {
  candidateId: number;
  jobRoleId: number;
  name: string;
  /** The client gets this application's resume. */
  applicationId?: number;
}

export function AddToShortlist({ candidateId, jobRoleId, applicationId, name }: AddProps) {
  const add = useAction(
    () => api.post('/api/admin/matches', { body: { candidateId, jobRoleId, applicationId } }),
    {
      failure: 'Failed to add to the shortlist',
      success: `${name} is on the shortlist`,
    },
  );
  return (
    <Button
      size="small"
      aria-label={`Shortlist ${name}`}
      disabled={add.isPending}
      onClick={() => add.mutate()}
    >
      <Plus /> Shortlist
    </Button>
  );
}
