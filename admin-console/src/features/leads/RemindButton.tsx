import type { LeadDto } from '@firstday/backend/api';
import { Button, type ButtonProps } from '@mui/material';
import { BellRing } from 'lucide-react';
import { api } from '../../api/http';
import { useAction } from '../../ui/useAction';

type Props = { lead: LeadDto } & Pick<ButtonProps, 'size' | 'variant'>;

export function RemindButton({ lead, ...buttonProps }: Props) {
  const remind = useAction(() => api.post('/api/leads/{id}/reminder', { path: { id: lead.id } }), {
    failure: 'Reminder not sent',
    success: ({ message }) => message,
  });
  // It asks them to book a call, and cannot be taken back.
  if (lead.status === 'client' || lead.status === 'booked') return null;
  return (
    <Button
      {...buttonProps}
      title="Email an invitation to book a call"
      disabled={lead.reminderSent || remind.isPending}
      onClick={() => remind.mutate()}
    >
      <BellRing /> Remind
    </Button>
  );
}
