import type { ClientDto, LeadDto } from '@firstday/backend/api';
import { Button } from '@mui/material';
import { Handshake } from 'lucide-react';
import { useState } from 'react';
import { api } from '../../api/http';
import { FormDialog } from '../../ui/form/FormDialog';
import { OneOfInput } from '../../ui/form/inputs/OneOfInput';
import { useAction } from '../../ui/useAction';
import { CONVERSION_FAILED, convert, useAfterConversion } from './conversion';

const NEW_CLIENT = 'new';

/** Converts at once, unless a client has the lead's address: then staff choose. */
export function ConvertButton({ lead }: { lead: LeadDto }) {
  const afterConversion = useAfterConversion();
  const [matches, setMatches] = useState<ClientDto[]>([]);
  const action = useAction(
    async () => {
      const found = await api.get('/api/leads/{id}/matching-clients', { path: { id: lead.id } });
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
