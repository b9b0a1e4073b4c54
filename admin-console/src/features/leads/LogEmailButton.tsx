import type { LeadDto, LogContactDto } from '@firstday/backend/api';
import { api } from '../../api/http';
import { DialogButton } from '../../ui/DialogButton';
import { FormDialog } from '../../ui/form/FormDialog';
import { NoteInput } from '../../ui/form/inputs/NoteInput';
import { useToast } from '../../ui/useToast';

export function LogEmailButton({ lead }: { lead: LeadDto }) {
  const toast = useToast();
  const dialog = (close: () => void) => (
    <FormDialog<Pick<LogContactDto, 'notes'>>
      title={`Log an email to ${(lead.waitingWriter ?? lead).fullName}`}
      intro="For one that you sent from elsewhere. This stops the reply clock, and moves a new lead to Contacted."
      label="Save"
      failure="Failed to log the email"
      onClose={close}
      submit={async (values) => {
        await api.post('/api/leads/{id}/log-contact', {
          path: { id: lead.id },
          body: { ...values, channel: 'email', updatedAt: lead.updatedAt },
        });
        toast.success('Email logged');
        close();
      }}
    >
      <NoteInput source="notes" resource="leads" label="What was said" autoFocus />
    </FormDialog>
  );
  return (
    <DialogButton size="small" variant="text" dialog={dialog}>
      Log an email
    </DialogButton>
  );
}
