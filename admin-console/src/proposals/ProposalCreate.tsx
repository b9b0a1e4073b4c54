import type { BusinessSettingsDto, ClientDto, CreateProposalDto } from '@firstday/backend/api';
import { Box, Button } from '@mui/material';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useGetOne } from 'react-admin';
import { Link, useLocation, useSearchParams } from 'react-router-dom';
import { messageOf, statusOf } from '../api/http';
import { useBusiness } from '../api/lookups';
import { ActionForm } from '../ui/form/ActionForm';
import { ClientInput, FlagInput } from '../ui/form/inputs';
import { FormCard } from '../ui/form/SaveForm';
import { Page } from '../ui/Page';
import { Empty, LoadFailure, Placeholder } from '../ui/states';
import { ContactLinks } from '../ui/text';
import { useIsNarrow } from '../ui/useIsNarrow';
import { defaultsFor, JobRoleInput, NotesInput, useCreating } from './creating';
import { Preview } from './Preview';
import { ProposalInputs } from './ProposalInputs';

export function ProposalCreate() {
  const id = Number(useSearchParams()[0].get('client') ?? 0);
  const business = useBusiness();
  const client = useGetOne<ClientDto>('clients', { id }, { enabled: id !== 0, gcTime: 0 });
  const failed = [business, client].find(({ error, data }) => error && !data);

  function body() {
    if (statusOf(client.error) === 404) {
      const back = (
        <Button component={Link} to="/clients">
          Choose another client
        </Button>
      );
      return (
        <Empty
          Icon={SearchX}
          title="Client Not Found"
          text="The client may have been deleted."
          action={back}
        />
      );
    }
    if (failed)
      return (
        <LoadFailure
          error={`Failed to load client data. ${messageOf(failed.error)}`}
          retry={failed.refetch}
        />
      );
    if (!business.data || (id !== 0 && !client.isFetchedAfterMount))
      return <Placeholder label="Loading client data..." />;
    return <ProposalForm key={id} business={business.data} client={client.data} />;
  }

  return (
    <Page title="Create Proposal" back={{ to: '/', label: 'Back to Dashboard' }}>
      {body()}
    </Page>
  );
}

function ProposalForm({ business, client }: { business: BusinessSettingsDto; client?: ClientDto }) {
  const [, setSearch] = useSearchParams();
  const fromDialog = useLocation().state as { typed?: CreateProposalDto } | null;
  const isNarrow = useIsNarrow();
  const besidePreview = (form: ReactNode) => (
    <Box
      sx={{
        display: 'grid',
        gap: 2,
        alignItems: 'start',
        gridTemplateColumns: { xs: '100%', lg: 'repeat(2, minmax(0, 1fr))' },
      }}
    >
      <Box sx={{ position: { lg: 'sticky' }, top: 16 }}>
        <FormCard>{form}</FormCard>
      </Box>
      <Preview isOpenAtFirst={!isNarrow} />
    </Box>
  );
  return (
    <ActionForm
      {...useCreating()}
      defaultValues={fromDialog?.typed ?? defaultsFor(business, client)}
      frame={besidePreview}
    >
      <div>
        <ClientInput
          isOptional
          onChange={(id) => id && setSearch({ client: String(id) }, { replace: true })}
        />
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
      <ProposalInputs />
      <JobRoleInput />
      <NotesInput />
      <FlagInput
        source="sendsReminders"
        label="Remind the client 3 days after sending and 3 before expiry"
      />
    </ActionForm>
  );
}
