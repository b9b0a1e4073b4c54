import type { LeadDto, LogContactDto, SuccessDto } from '@firstday/backend/api';
import { Button, type ButtonProps } from '@mui/material';
import { BellRing, PhoneCall } from 'lucide-react';
import { api } from '../../api/http';
import { DialogButton } from '../../ui/DialogButton';
import { FormDialog } from '../../ui/form/ActionForm';
import { LongInput, OneOfInput } from '../../ui/form/inputs';
import { useToast } from '../../ui/Toasts';
import { useAction } from '../../ui/useAction';

type Props = { lead: LeadDto } & Pick<ButtonProps, 'size' | 'variant'>;

const CHANNELS = [
  { id: 'call', name: 'A phone call' },
  { id: 'email', name: 'An email' },
];

export function LogContactButton({ lead, ...look }: Props) {
  const toast = useToast();
  const dialog = (close: () => void) => (
    <FormDialog<LogContactDto>
      title={`Log contact with ${(lead.waitingWriter ?? lead).fullName}`}
      intro="This stops the reply clock, and moves a new lead to Contacted."
      defaultValues={{ channel: 'call' }}
      label="Save"
      failure="Failed to log the contact"
      onClose={close}
      submit={async (values) => {
        await api('POST', `leads/${lead.id}/log-contact`, { ...values, updatedAt: lead.updatedAt });
        toast.success('Contact logged');
        close();
      }}
    >
      <OneOfInput source="channel" label="How" choices={CHANNELS} />
      <LongInput source="notes" label="What was said" autoFocus />
    </FormDialog>
  );
  return (
    <DialogButton {...look} dialog={dialog}>
      <PhoneCall /> Log contact
    </DialogButton>
  );
}

export function RemindButton({ lead, ...look }: Props) {
  const remind = useAction(() => api<SuccessDto>('POST', `leads/${lead.id}/reminder`), {
    failure: 'Reminder not sent',
    success: ({ message }) => message,
  });
  if (lead.status === 'client') return null;
  return (
    <Button
      {...look}
      title="Email an invitation to book a call"
      disabled={lead.reminderSent || remind.isPending}
      onClick={() => remind.mutate()}
    >
      <BellRing /> Remind
    </Button>
  );
}
