/** What the create page and the create dialog share. */
import type {
  BusinessSettingsDto,
  ClientDto,
  CreateProposalDto,
  JobRoleDto,
  LeadDto,
  ProposalDto,
} from '@firstday/backend/api';
import { toDollars } from '@firstday/backend/money';
import { Button } from '@mui/material';
import { type ChangeEvent, useRef } from 'react';
import { useDataProvider, useGetList } from 'react-admin';
import { useFormContext, useFormState, useWatch } from 'react-hook-form';
import { useNavigate } from 'react-router-dom';
import { messageOf } from '../../api/http';
import { ChoiceInput, LongInput } from '../../ui/form/inputs';
import { useToast } from '../../ui/Toasts';
import { feeOf, numberOf } from './format';
import { useSend } from './sending';

type Intent = 'draft' | 'send';

/** Whom a proposal is written for: a client, perhaps for one of its roles, or else a lead. */
export interface Addressee {
  client?: ClientDto;
  role?: JobRoleDto;
  lead?: LeadDto;
}

export const LEAD_STAYS = 'They stay a lead until they sign.';

export const defaultsFor = (
  business: BusinessSettingsDto,
  { client, role, lead }: Addressee,
): CreateProposalDto => ({
  clientCompanyId: client?.id,
  jobRoleId: role?.id,
  leadId: lead?.id,
  clientName: client?.companyName ?? lead?.companyName ?? lead?.fullName,
  contactPerson: client?.contactName ?? lead?.fullName,
  contactEmail: client?.email ?? lead?.email,
  roleTitle: role?.title ?? client?.roleTitle ?? business.roleTitles[0],
  investmentAmount: toDollars(client?.customPrice ?? business.defaultFeeCents),
  sendsReminders: business.sendsProposalReminders,
});

/** The properties of an `ActionForm` that writes a proposal, and sends it if that was asked. */
export function useCreating() {
  const toast = useToast();
  const send = useSend();
  const navigate = useNavigate();
  const dataProvider = useDataProvider();
  const intent = useRef<Intent>('draft');
  const isWritten = useRef(false);

  async function submit(values: CreateProposalDto) {
    // The form stays on screen until the next page has loaded.
    if (isWritten.current) return;
    const { data: proposal } = await dataProvider.create<ProposalDto, ProposalDto>('proposals', {
      data: values as Partial<ProposalDto>,
    });
    isWritten.current = true;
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

  return {
    submit,
    failure: 'Failed to create proposal',
    buttons: <Buttons onChoose={(chosen) => (intent.current = chosen)} />,
  };
}

/** The draft comes first, so that Enter in a field never mails the client by accident. */
function Buttons({ onChoose }: { onChoose: (intent: Intent) => void }) {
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

/** Left out for a client with no roles. */
export function JobRoleInput() {
  const { setValue } = useFormContext();
  const clientCompanyId = useWatch({ name: 'clientCompanyId' }) as number | null | undefined;
  const { data: roles = [] } = useGetList<JobRoleDto>(
    'roles',
    {
      filter: { clientCompanyId },
      pagination: { page: 1, perPage: 100 },
      sort: { field: 'createdAt', order: 'DESC' },
    },
    { enabled: Boolean(clientCompanyId) },
  );
  const jobRoleId = useWatch({ name: 'jobRoleId' }) as number | null | undefined;
  const ownId = useWatch({ name: 'id' }) as number | undefined;
  const rival = useGetList<ProposalDto>(
    'proposals',
    { filter: { jobRoleId, status: ['sent', 'signed'] } },
    { enabled: Boolean(jobRoleId) },
  ).data?.find((one) => one.jobRoleId === jobRoleId && one.id !== ownId);
  if (!clientCompanyId || roles.length === 0) return null;
  return (
    <ChoiceInput
      source="jobRoleId"
      label="For an existing job role"
      emptyText="None: open a new role"
      helperText={
        rival
          ? `${numberOf(rival)} for this role is already ${rival.status}, at ${feeOf(rival)}. Whichever is signed last sets the fee.`
          : 'With none, signing opens a new role.'
      }
      choices={roles.map(({ id, title, location }) => ({ id, name: `${title}, ${location}` }))}
      onChange={(event: unknown) => {
        const { value } = (event as ChangeEvent<HTMLInputElement>).target;
        const role = roles.find(({ id }) => id === Number(value));
        if (role) setValue('roleTitle', role.title, { shouldDirty: true });
      }}
    />
  );
}

export const NotesInput = () => (
  <LongInput
    source="notes"
    label="Notes for your team"
    minRows={2}
    helperText="The client never sees these."
  />
);
