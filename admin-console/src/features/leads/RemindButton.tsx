import type { LeadDto, SuccessDto } from '@firstday/backend/api';
import { Button, type ButtonProps } from '@mui/material';
import { BellRing } from 'lucide-react';
import { api } from '../../api/http';
import { useAction } from '../../ui/useAction';

type Props = { lead: LeadDto } & Pick<ButtonProps, 'size' | 'variant'>;

export function RemindButton({ lead, ...buttonProps }: Props) {
  const remind = useAction(() => api<SuccessDto>('POST', `leads/${lead.id}/reminder`), {
    failure: 'Reminder not sent',
    success: ({ message }) => message,
  });
  if (lead.status === 'client') return null;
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
