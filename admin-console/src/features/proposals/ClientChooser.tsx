import type { BusinessSettingsDto, ClientDto, CreateProposalDto } from '@firstday/backend/api';
import { Box } from '@mui/material';
import { useEffect, useRef } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { useRecord } from '../../api/records';
import { ContactLinks } from '../../ui/ContactLinks';
import { ClientInput } from '../../ui/form/inputs/ClientInput';
import { LoadFailure } from '../../ui/LoadFailure';
import { defaultsFor } from './addressee';

const FILLED = [
  'clientName',
  'contactPerson',
  'contactEmail',
  'roleTitle',
  'investmentAmount',
] as const;

interface ChooserProps {
  business: BusinessSettingsDto;
  /** The client whose defaults the form began with. */
  first?: ClientDto;
}

/** Choosing a client fills in its defaults, but only in fields that staff have not touched. */
export function ClientChooser({ business, first }: ChooserProps) {
  const { getValues, setValue, subscribe } = useFormContext<CreateProposalDto>();
  const id = useWatch<CreateProposalDto, 'clientCompanyId'>({ name: 'clientCompanyId' }) ?? 0;
  const chosen = useRecord('clients', { id }, { enabled: Boolean(id), gcTime: 0 });
  const client = id ? chosen.data : undefined;
  const defaults = useRef(defaultsFor(business, { client: first }));
  const typed = useRef(new Set<string>());

  useEffect(
    () =>
      subscribe({
        formState: { values: true },
        callback: ({ name, type }) => name && type === 'change' && typed.current.add(name),
      }),
    [subscribe],
  );
  useEffect(() => {
    const [before, next] = [defaults.current, defaultsFor(business, { client })];
    const isLoading = id && !client;
    if (isLoading || next.clientCompanyId === before.clientCompanyId) return;
    defaults.current = next;
    // A role belongs to one client.
    setValue('jobRoleId', null);
    for (const field of FILLED) {
      const value = getValues(field);
      // What came from the dialog, or from a kept draft, was typed before this form began.
      const isUntouched = !typed.current.has(field) && value === before[field];
      if (value && !isUntouched) continue;
      typed.current.delete(field);
      setValue(field, next[field] ?? '', { shouldValidate: Boolean(next[field]) });
    }
  }, [business, client, id, getValues, setValue]);

  return (
    <div>
      <ClientInput isOptional />
      {chosen.error && !client && <LoadFailure error={chosen.error} retry={chosen.refetch} />}
      {client && (
        <Box
          sx={{
            display: 'flex',
            flexWrap: 'wrap',
            alignItems: 'center',
            columnGap: 2,
            mt: 1,
            px: 1.75,
            color: 'text.secondary',
          }}
        >
          {[client.contactName, client.location].filter(Boolean).join(' · ')}
          <ContactLinks email={client.email} phone={client.phone} />
        </Box>
      )}
    </div>
  );
}
