import type { ConversionDto, ConvertLeadDto, LeadDto } from '@firstday/backend/api';
import { Button } from '@mui/material';
import { Handshake } from 'lucide-react';
import { useNavigate } from 'react-router-dom';
import { api } from '../api/http';
import { useAction } from '../api/useAction';
import { useToast } from '../layout/Toasts';
import { DialogButton } from '../ui/DialogButton';
import { FormDialog } from '../ui/form/ActionForm';
import { ClientInput } from '../ui/form/inputs';
import { DeleteButton } from '../ui/record/DeleteButton';
import { StatusSelect } from '../ui/record/StatusSelect';
import { useRecordEdit } from '../ui/record/useRecordEdit';
import { LEAD_STATUS } from '../ui/statuses';

const CONVERSION_FAILED = 'Failed to convert lead to client';

const convert = ({ id }: LeadDto, body: ConvertLeadDto = {}) =>
  api<ConversionDto>('POST', `leads/${id}/convert-to-client`, body);

/** Leads on to the new client's page, where its set-up opens. */
export function useAfterConversion() {
  const toast = useToast();
  const navigate = useNavigate();
  return (clientId: number) => {
    toast.success('Lead successfully converted to client!', `Client company ID: ${clientId}`);
    void navigate(`/clients/${clientId}/show?setup`);
  };
}

export function LeadStatus({ lead }: { lead: LeadDto }) {
  const afterConversion = useAfterConversion();
  const edit = useRecordEdit(
    lead,
    {
      failure: 'Failed to update lead status',
      success: ({ fullName, status }) => `${fullName} moved to ${LEAD_STATUS[status][0]}`,
      onDone({ status, clientCompanyId }) {
        if (status === 'client' && clientCompanyId) afterConversion(clientCompanyId);
      },
    },
    'leads',
  );
  return (
    <StatusSelect
      looks={LEAD_STATUS}
      value={lead.status}
      of={lead.fullName}
      isBusy={edit.isPending}
      onChange={(status) => edit.mutate({ status })}
    />
  );
}

export function ConvertButton({ lead }: { lead: LeadDto }) {
  const afterConversion = useAfterConversion();
  const action = useAction(() => convert(lead), {
    failure: CONVERSION_FAILED,
    onDone: ({ clientCompany }) => afterConversion(clientCompany.id),
  });
  return (
    <Button
      variant="contained"
      color="secondary"
      disabled={action.isPending}
      onClick={() => action.mutate()}
    >
      <Handshake /> Convert to Client
    </Button>
  );
}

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

export function DeleteLead({ lead, isSmall }: { lead: LeadDto; isSmall?: boolean }) {
  return (
    <DeleteButton id={lead.id} noun="Lead" name={lead.fullName} isSmall={isSmall}>
      <p>Their form submissions, notes, history, alerts and mail go too. This cannot be undone.</p>
      {lead.clientCompanyId && <p>The client stays, but loses this lead’s part of its history.</p>}
    </DeleteButton>
  );
}
