import type { ProposalDto } from '@firstday/backend/api';
import { MINUTE } from '@firstday/backend/dates';
import { Box } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { FileSignature } from 'lucide-react';
import { api } from '../../api/http';
import { choicesOf } from '../../ui/choices';
import { ChoiceFilter } from '../../ui/list/ChoiceFilter';
import { columnsOf } from '../../ui/list/columns';
import { Counts } from '../../ui/list/Counts';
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

const { Col, CreatedCol, ActionsCol } = columnsOf<ProposalDto>();

const outcomeOf = ({ signedAt, signerName, renewalRequestedAt }: ProposalDto) => (
  <>
    {signedAt && (
      <SecondaryText>{`Signed by ${signerName ?? ''} on ${formatDate(signedAt)}`}</SecondaryText>
    )}
    {renewalRequestedAt && <SecondaryText>Asked for a new one</SecondaryText>}
  </>
);

function ProposalCounts() {
  const { data, error, refetch } = useQuery({
    queryKey: ['proposal-counts'],
    queryFn: () => api.get('/api/admin/proposals/counts'),
    refetchInterval: MINUTE / 2,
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

const columns = (
  <>
    <Col
      source="clientName"
      label="Proposal"
      render={(one) => <RecordName name={one.clientName} detail={numberOf(one)} />}
    />
    <Col
      source="roleTitle"
      label="Role"
      render={(one) => (
        <>
          {one.roleTitle}
          <SecondaryText>{one.contactPerson}</SecondaryText>
        </>
      )}
    />
    <Col
      source="investmentAmount"
      label="Amount"
      align="right"
      sx={{ whiteSpace: 'nowrap' }}
      render={(one) => (
        <>
          {feeOf(one)}
          <SecondaryText>GST Inclusive</SecondaryText>
        </>
      )}
    />
    <Col
      source="status"
      label="Status"
      sx={{ maxWidth: 190 }}
      render={(one) => (
        <>
          <StatusTag labels={PROPOSAL_STATUS} value={one.status} />
          {outcomeOf(one)}
        </>
      )}
    />
    <Col label="Engagement" render={(one) => <EngagementLines proposal={one} />} />
    <CreatedCol />
    <ActionsCol render={(one) => <DeleteProposal proposal={one} isSmall />} />
  </>
);

const card = (proposal: ProposalDto) => (
  <RecordCard
    name={proposal.clientName}
    detail={
      <>
        {numberOf(proposal)} · <TimeAgo at={proposal.createdAt} />
      </>
    }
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
    <SecondaryText>{proposal.contactPerson}</SecondaryText>
    {outcomeOf(proposal)}
  </RecordCard>
);

export const ProposalList = () => (
  <ListPage
    resource="proposals"
    title={`${useBusiness().data?.tradingName ?? ''} Proposal Dashboard`}
    back={{ to: '/', label: 'Back to Admin' }}
    banner={<ProposalCounts />}
    addLabel="Create Proposal"
    filters={
      <>
        <SearchFilter placeholder="Search proposals" />
        <ChoiceFilter
          source="status"
          label="Status"
          all="All statuses"
          choices={choicesOf(PROPOSAL_STATUS)}
        />
        <ToggleFilter source="archived" label="Archived" />
      </>
    }
    empty={{
      Icon: FileSignature,
      title: 'No proposals yet',
      text: 'Create your first proposal from the admin dashboard',
    }}
    refetchInterval={MINUTE / 2}
    columns={columns}
    card={card}
  />
);
