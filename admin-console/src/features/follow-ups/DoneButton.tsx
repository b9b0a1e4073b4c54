import type { FollowUpDto } from '@firstday/backend/api';
import { Button } from '@mui/material';
import { Check, Undo2 } from 'lucide-react';
import { api } from '../../api/http';
import { useAction } from '../../ui/useAction';

interface Props {
  followUp: FollowUpDto;
  onChange: (saved: FollowUpDto) => void;
}

/** Finishes a follow-up, and then offers the way back. */
export function DoneButton({ followUp: { id, isDone }, onChange }: Props) {
  const toggle = useAction(
    () => api.put('/api/admin/follow-ups/{id}', { path: { id }, body: { isDone: !isDone } }),
    {
      failure: `Failed to ${isDone ? 'reopen' : 'finish'} the follow-up`,
      success: (saved) => `Follow-up ${saved.isDone ? 'done' : 'reopened'}`,
      onDone: onChange,
    },
  );
  return (
    <Button size="small" variant={isDone ? 'text' : 'outlined'} onClick={() => toggle.mutate()}>
      {isDone ? <Undo2 /> : <Check />} {isDone ? 'Undo' : 'Done'}
    </Button>
  );
}
