import type { BusinessSettingsDto, CreateProposalDto } from '@firstday/backend/api';
import { Box, Button, Typography } from '@mui/material';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation, useSearchParams } from 'react-router-dom';
import { messageOf, statusOf } from '../../api/http';
import { useRecord } from '../../api/records';
import { Empty } from '../../ui/Empty';
import { ActionForm } from '../../ui/form/ActionForm';
import { FormCard } from '../../ui/form/FormCard';
import { FlagInput } from '../../ui/form/inputs/FlagInput';
import { LoadFailure } from '../../ui/LoadFailure';
import { useBusiness } from '../../ui/lookups';
import { Page } from '../../ui/Page';
import { Placeholder } from '../../ui/Placeholder';
import { useIsNarrow } from '../../ui/useIsNarrow';
import { type Addressee, defaultsFor, LEAD_STAYS } from './addressee';
import { ClientChooser } from './ClientChooser';
import { ExampleSettingsWarning } from './ExampleSettingsWarning';
import { JobRoleInput } from './JobRoleInput';
import { NotesInput } from './NotesInput';
import { Preview } from './Preview';
import { ProposalInputs } from './ProposalInputs';
import { TermsWarning } from './TermsWarning';
import { useCreateProposal } from './useCreateProposal';

export function ProposalCreate() {
  const [search] = useSearchParams();
  const [id, leadId] = [Number(search.get('client') ?? 0), Number(search.get('lead') ?? 0)];
  const business = useBusiness();
  const client = useRecord('clients', { id }, { enabled: id !== 0, gcTime: 0 });
  const lead = useRecord('leads', { id: leadId }, { enabled: leadId !== 0, gcTime: 0 });
  const failed = [business, client, lead].find(({ error, data }) => error && !data);

  function body() {
    if (statusOf(client.error) === 404 && !client.data) {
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
    if (!business.data || (id !== 0 && !client.isFetchedAfterMount) || (leadId !== 0 && !lead.data))
      return <Placeholder label="Loading client data..." />;
    return (
      <ProposalForm
        key={search.toString()}
        business={business.data}
        client={client.data}
        lead={lead.data}
      />
    );
  }

  return (
    <Page title="Create Proposal" back={{ to: '/', label: 'Back to Dashboard' }}>
      {body()}
    </Page>
  );
}

function ProposalForm({ business, client, lead }: Addressee & { business: BusinessSettingsDto }) {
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
      {...useCreateProposal()}
      defaultValues={fromDialog?.typed ?? defaultsFor(business, { client, lead })}
      frame={besidePreview}
    >
      {lead ? (
        <Typography color="textSecondary">
          For {lead.fullName}. {LEAD_STAYS}
        </Typography>
      ) : (
        <ClientChooser business={business} first={client} />
      )}
      <ProposalInputs />
      <JobRoleInput />
      <NotesInput />
      <FlagInput
        source="sendsReminders"
        label="Remind the client 3 days after sending and 3 before expiry"
      />
      <ExampleSettingsWarning />
      <TermsWarning />
    </ActionForm>
  );
}
