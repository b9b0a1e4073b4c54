import type { LeadDto, LogContactDto } from '@firstday/backend/api';
import type { ButtonProps } from '@mui/material';
import { PhoneCall } from 'lucide-react';
import { api } from '../../api/http';
import { DialogButton } from '../../ui/DialogButton';
import { FormDialog } from '../../ui/form/FormDialog';
import { LongInput } from '../../ui/form/inputs/LongInput';
import { OneOfInput } from '../../ui/form/inputs/OneOfInput';
import { useToast } from '../../ui/useToast';

type Props = { lead: LeadDto } & Pick<ButtonProps, 'size' | 'variant'>;

const CHANNELS = [
  { id: 'call', name: 'A phone call' },
  { id: 'email', name: 'An email' },
];

export function LogContactButton({ lead, ...buttonProps }: Props) {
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
        await api.post('/api/leads/{id}/log-contact', {
          path: { id: lead.id },
          body: { ...values, updatedAt: lead.updatedAt },
        });
        toast.success('Contact logged');
        close();
      }}
    >
      <OneOfInput source="channel" label="How" choices={CHANNELS} />
      <LongInput source="notes" label="What was said" autoFocus />
    </FormDialog>
  );
  return (
    <DialogButton {...buttonProps} dialog={dialog}>
      <PhoneCall /> Log contact
    </DialogButton>
  );
}
