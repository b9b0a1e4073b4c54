import type { ClientDto, ConversionDto, ConvertLeadDto, LeadDto } from '@firstday/backend/api';
import { Button } from '@mui/material';
import { Handshake } from 'lucide-react';
import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { api } from '../../api/http';
import { DialogButton } from '../../ui/DialogButton';
import { FormDialog } from '../../ui/form/ActionForm';
import { ClientInput, OneOfInput } from '../../ui/form/inputs';
import { useToast } from '../../ui/Toasts';
import { useAction } from '../../ui/useAction';

const CONVERSION_FAILED = 'Failed to convert lead to client';
const NEW_CLIENT = 'new';

const convert = ({ id }: LeadDto, body: ConvertLeadDto = {}) =>
  api<ConversionDto>('POST', `leads/${id}/convert-to-client`, body);

/** Leads on to the client's page, where a new one's set-up opens. */
export function useAfterConversion() {
  const toast = useToast();
  const navigate = useNavigate();
  return async (lead: LeadDto, clientId: number) => {
    // The conversion stands even if this fails, and the client's page then says why.
    const client = await api<ClientDto>('GET', `admin/client-companies/${clientId}`).catch(
      () => null,
    );
    const joined = client?.convertedFromLeadId === lead.id ? null : client;
    toast.success(
      'Lead successfully converted to client!',
      joined
        ? `${lead.fullName} has joined ${joined.companyName}.`
        : `Client company ID: ${clientId}`,
    );
    await navigate(`/clients/${clientId}/show${joined ? '' : '?setup'}`);
  };
}

/** Converts at once, unless a client has the lead's address: then staff choose. */
export function ConvertButton({ lead }: { lead: LeadDto }) {
  const afterConversion = useAfterConversion();
  const [matches, setMatches] = useState<ClientDto[]>([]);
  const action = useAction(
    async () => {
      const found = await api<ClientDto[]>('GET', `leads/${lead.id}/matching-clients`);
      if (found.length > 0) setMatches(found);
      else await afterConversion(lead, (await convert(lead)).clientCompany.id);
    },
    { failure: CONVERSION_FAILED },
  );
  return (
    <>
      <Button
        variant="contained"
        color="secondary"
        disabled={action.isPending}
        onClick={() => action.mutate()}
      >
        <Handshake /> Convert to Client
      </Button>
      {matches.length > 0 && (
        <FormDialog<{ client: number | typeof NEW_CLIENT }>
          title="A client already has this address"
          intro={`${lead.email} is already a contact’s address. Join ${lead.fullName} to that client, unless this is another business.`}
          label="Convert"
          failure={CONVERSION_FAILED}
          defaultValues={{ client: matches[0]?.id }}
          onClose={() => setMatches([])}
          submit={async ({ client }) => {
            const choice =
              client === NEW_CLIENT ? { newClient: true } : { clientCompanyId: client };
            await afterConversion(lead, (await convert(lead, choice)).clientCompany.id);
          }}
        >
          <OneOfInput
            source="client"
            label="Client"
            choices={[
              ...matches.map(({ id, companyName }) => ({ id, name: `Join ${companyName}` })),
              { id: NEW_CLIENT, name: 'Make a separate client' },
            ]}
          />
        </FormDialog>
      )}
    </>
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
