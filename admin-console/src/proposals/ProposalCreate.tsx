import type {
  BusinessSettingsDto,
  ClientDto,
  CreateProposalDto,
  ProposalDto,
} from '@firstday/backend/api';
import { toDollars } from '@firstday/backend/money';
import { Button } from '@mui/material';
import { SearchX } from 'lucide-react';
import { useRef } from 'react';
import { useDataProvider, useGetOne } from 'react-admin';
import { useFormState, useWatch } from 'react-hook-form';
import { Link, useNavigate, useSearchParams } from 'react-router-dom';
import { messageOf, statusOf } from '../api/http';
import { useBusiness } from '../api/lookups';
import { useToast } from '../layout/Toasts';
import { ActionForm } from '../ui/form/ActionForm';
import { ClientInput, LongInput } from '../ui/form/inputs';
import { FormCard } from '../ui/form/SaveForm';
import { Page } from '../ui/Page';
import { Empty, LoadFailure, Placeholder } from '../ui/states';
import { ProposalInputs } from './ProposalInputs';
import { useSend } from './sending';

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
  const toast = useToast();
  const send = useSend();
  const navigate = useNavigate();
  const dataProvider = useDataProvider();
  const [, setSearch] = useSearchParams();
  const intent = useRef<'draft' | 'send'>('draft');

  async function submit(values: CreateProposalDto) {
    const { data: proposal } = await dataProvider.create<ProposalDto, ProposalDto>('proposals', {
      data: values as Partial<ProposalDto>,
    });
    if (intent.current === 'draft') {
      toast.success('Proposal saved as draft');
      return navigate('/proposals');
    }
    try {
      if ((await send(proposal)) === 'queued') await navigate('/proposals');
    } catch (error) {
      toast.failure('Proposal saved but email failed to send', messageOf(error));
      await navigate(`/proposals/${proposal.id}/show`);
    }
  }

  return (
    <FormCard>
      <ActionForm
        defaultValues={{
          clientCompanyId: client?.id,
          clientName: client?.companyName,
          contactPerson: client?.contactName,
          contactEmail: client?.email,
          roleTitle: client?.roleTitle ?? business.roleTitles[0],
          investmentAmount: toDollars(client?.customPrice ?? business.defaultFeeCents),
        }}
        submit={submit}
        failure="Failed to create proposal"
        buttons={<Buttons onChoose={(chosen) => (intent.current = chosen)} />}
      >
        <ClientInput
          isOptional
          onChange={(id) => id && setSearch({ client: String(id) }, { replace: true })}
        />
        <ProposalInputs />
        <LongInput
          source="notes"
          label="Notes for your team"
          helperText="The client never sees these."
        />
      </ActionForm>
    </FormCard>
  );
}

/** The draft comes first, so that Enter in a field never mails the client by accident. */
function Buttons({ onChoose }: { onChoose: (intent: 'draft' | 'send') => void }) {
  const { isSubmitting } = useFormState();
  const [email, roleTitle] = useWatch<CreateProposalDto, ['contactEmail', 'roleTitle']>({
    name: ['contactEmail', 'roleTitle'],
  });
  return (
    <>
      <Button type="submit" disabled={isSubmitting} onClick={() => onChoose('draft')}>
        Save as Draft
      </Button>
      <Button
        type="submit"
        variant="contained"
        color="secondary"
        disabled={isSubmitting || !email || !roleTitle}
        onClick={() => onChoose('send')}
      >
        Send Proposal
      </Button>
    </>
  );
}
