import type { ProposalDto } from '@firstday/backend/api';
import { Box } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { FileSignature } from 'lucide-react';
import { api } from '../../api/http';
import { choicesOf } from '../../ui/choices';
import { ChoiceFilter } from '../../ui/list/ChoiceFilter';
import {
  actions,
  type Column,
  CREATED,
  extra,
  NAME,
  NO_WRAP,
  OWNER,
  ROOMY,
  UPDATED,
} from '../../ui/list/columns';
import { Counts } from '../../ui/list/Counts';
import { useOwnerQuery } from '../../ui/list/filters/useOwnerFilter';
import { ListPage } from '../../ui/list/ListPage';
import { RecordCard } from '../../ui/list/RecordCard';
import { RecordName } from '../../ui/list/RecordName';
import { SearchFilter } from '../../ui/list/SearchFilter';
import { ToggleFilter } from '../../ui/list/ToggleFilter';
import { LoadFailure } from '../../ui/LoadFailure';
import { useBusiness } from '../../ui/lookups';
import { SecondaryText } from '../../ui/SecondaryText';
import { PROPOSAL_STATUS } from '../../ui/statuses';
import { StatusTag } from '../../ui/StatusTag';
import { formatDate } from '../../ui/time';
import { TimeAgo } from '../../ui/TimeAgo';
import { DeleteProposal } from './DeleteProposal';
import { EngagementLines } from './EngagementLines';
import { feeOf, numberOf } from './format';

const outcomeOf = ({ signedAt, signerName, renewalRequestedAt }: ProposalDto) => (
  <>
    {signedAt && (
      <SecondaryText>{`Signed by ${signerName ?? ''} on ${formatDate(signedAt)}`}</SecondaryText>
    )}
    {renewalRequestedAt && <SecondaryText>Asked for a new one</SecondaryText>}
  </>
);

function ProposalCounts() {
  const query = useOwnerQuery();
  const { data, error, refetch } = useQuery({
    queryKey: ['proposal-counts', query],
    queryFn: () => api.get('/api/admin/proposals/counts', { query }),
  });
  if (error) return <LoadFailure error={error} retry={refetch} />;
  const total = data?.reduce((sum, { count }) => sum + count, 0);
  const each = Object.entries(PROPOSAL_STATUS).map(([status, tag]) => ({
    status,
    tag,
    count: data?.find((one) => one.status === status)?.count,
  }));
  return (
    <Counts
      label="Proposal counts"
      counts={[{ tag: ['Total', 'neutral'], count: total }, ...each]}
    />
  );
}

const columns: Column<ProposalDto>[] = [
  {
    id: 'clientName',
    label: 'Proposal',
    sort: 'ASC',
    offer: 'fixed',
    sx: NAME,
    render: (one) => <RecordName name={one.clientName} detail={numberOf(one)} />,
  },
  {
    id: 'roleTitle',
    label: 'Role',
    sort: 'ASC',
    sx: ROOMY,
    render: (one) => (
      <>
        {one.roleTitle}
        <SecondaryText>{one.contactPerson}</SecondaryText>
      </>
    ),
  },
  {
    id: 'investmentAmount',
    label: 'Amount',
    sort: 'ASC',
    align: 'right',
    sx: NO_WRAP,
    render: (one) => (
      <>
        {feeOf(one)}
        <SecondaryText>GST Inclusive</SecondaryText>
      </>
    ),
  },
  {
    id: 'status',
    label: 'Status',
    sort: 'ASC',
    sx: { ...ROOMY, width: '16%' },
    render: (one) => (
      <>
        <StatusTag labels={PROPOSAL_STATUS} value={one.status} />
        {outcomeOf(one)}
      </>
    ),
  },
  {
    id: 'engagement',
    label: 'Engagement',
    sx: { ...ROOMY, width: '24%' },
    render: (one) => <EngagementLines proposal={one} />,
  },
  OWNER,
  extra('sentAt', 'Sent', (one) => one.sentAt && formatDate(one.sentAt), { sort: 'ASC' }),
  extra('expiresAt', 'Expires', (one) => one.expiresAt && formatDate(one.expiresAt), {
    sort: 'ASC',
  }),
  extra('signedAt', 'Signed', (one) => one.signedAt && formatDate(one.signedAt), { sort: 'ASC' }),
  CREATED,
  UPDATED,
  actions((one) => <DeleteProposal proposal={one} isSmall />),
];

const card = (proposal: ProposalDto) => (
  <RecordCard
    name={proposal.clientName}
    detail={[numberOf(proposal), proposal.contactPerson].filter(Boolean).join(' · ')}
    status={<StatusTag labels={PROPOSAL_STATUS} value={proposal.status} />}
    actions={
      <>
        <Box sx={{ flex: 1, px: 1 }}>
          <EngagementLines proposal={proposal} />
        </Box>
        <DeleteProposal proposal={proposal} isSmall />
      </>
    }
  >
    <span>
      {proposal.roleTitle} · <strong>{feeOf(proposal)}</strong> GST Inclusive
    </span>
    {outcomeOf(proposal)}
    <SecondaryText>
      {proposal.assignedToName ?? 'Unassigned'} · <TimeAgo at={proposal.createdAt} />
    </SecondaryText>
  </RecordCard>
);

export const ProposalList = () => (
  <ListPage
    resource="proposals"
    title={`${useBusiness().data?.tradingName ?? ''} Proposal Dashboard`}
    back={{ to: '/', label: 'Back to Admin' }}
    banner={<ProposalCounts />}
    addLabel="Create Proposal"
    filters={<SearchFilter placeholder="Search proposals" />}
    commonFilters={
      <>
        <ChoiceFilter
          source="status"
          label="Status"
          all="All statuses"
          choices={choicesOf(PROPOSAL_STATUS)}
        />
        <ToggleFilter source="archived" label="Archived" />
      </>
    }
    ownerFilter="assignedTo"
    empty={{
      Icon: FileSignature,
      title: 'No proposals yet',
      text: 'Create your first proposal from the admin dashboard',
    }}
    columns={columns}
    card={card}
  />
);
