import type { ConvertLeadDto, LeadDto } from '@firstday/backend/api';
import { DialogButton } from '../../ui/DialogButton';
import { FormDialog } from '../../ui/form/FormDialog';
import { ClientInput } from '../../ui/form/inputs/ClientInput';
import { useToast } from '../../ui/useToast';
import { CONVERSION_FAILED, convert } from './conversion';

export function AttachButton({ lead }: { lead: LeadDto }) {
  const toast = useToast();
  const dialog = (close: () => void) => (
    <FormDialog<ConvertLeadDto>
      title="Attach to an existing client"
      intro={`${lead.fullName} becomes a further contact of that client, and no new client is made.`}
      label="Attach"
      failure={CONVERSION_FAILED}
      onClose={close}
      submit={async (values) => {
        const { clientCompany } = await convert(lead, values);
        toast.success(`${lead.fullName} attached to ${clientCompany.companyName}`);
        close();
      }}
    >
      <ClientInput />
    </FormDialog>
  );
  return (
    <DialogButton size="small" variant="text" sx={{ ml: -1 }} dialog={dialog}>
      Attach to an existing client
    </DialogButton>
  );
}
