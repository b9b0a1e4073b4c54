import type { ProposalCountDto, ProposalDto } from '@firstday/backend/api';
import { MINUTE } from '@firstday/backend/dates';
import { Box } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { FileSignature } from 'lucide-react';
import { api } from '../../api/http';
import { columnsOf } from '../../ui/list/columns';
import { Counts } from '../../ui/list/Counts';
import { ChoiceFilter, SearchFilter, ToggleFilter } from '../../ui/list/filters';
import { ListPage } from '../../ui/list/ListPage';
import { RecordCard, RecordName } from '../../ui/list/RecordCard';
import { useBusiness } from '../../ui/lookups';
import { LoadFailure } from '../../ui/states';
import { PROPOSAL_STATUS } from '../../ui/statuses';
import { choicesOf, StatusTag } from '../../ui/Tag';
import { Quiet, When } from '../../ui/text';
import { formatDate } from '../../ui/time';
import { DeleteProposal } from './actions';
import { EngagementLines } from './Engagement';
import { feeOf, numberOf } from './format';

const { Col, CreatedCol, ActionsCol } = columnsOf<ProposalDto>();

const outcomeOf = ({ signedAt, signerName, renewalRequestedAt }: ProposalDto) => (
  <>
    {signedAt && <Quiet>{`Signed by ${signerName ?? ''} on ${formatDate(signedAt)}`}</Quiet>}
    {renewalRequestedAt && <Quiet>Asked for a new one</Quiet>}
  </>
);

function ProposalCounts() {
  const { data, error, refetch } = useQuery({
    queryKey: ['proposal-counts'],
    queryFn: () => api<ProposalCountDto[]>('GET', 'admin/proposals/counts'),
    refetchInterval: MINUTE / 2,
  });
  if (error) return <LoadFailure error={error} retry={refetch} />;
  const total = data?.reduce((sum, { count }) => sum + count, 0);
  const each = Object.entries(PROPOSAL_STATUS).map(([status, look]) => ({
    status,
    look,
    count: data?.find((one) => one.status === status)?.count,
  }));
  return (
    <Counts
      label="Proposal counts"
      counts={[{ look: ['Total', 'neutral'], count: total }, ...each]}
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
          <Quiet>{one.contactPerson}</Quiet>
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
          <Quiet>GST Inclusive</Quiet>
        </>
      )}
    />
    <Col
      source="status"
      label="Status"
      sx={{ maxWidth: 190 }}
      render={(one) => (
        <>
          <StatusTag looks={PROPOSAL_STATUS} value={one.status} />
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
        {numberOf(proposal)} · <When at={proposal.createdAt} />
      </>
    }
    status={<StatusTag looks={PROPOSAL_STATUS} value={proposal.status} />}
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
    <Quiet>{proposal.contactPerson}</Quiet>
    {outcomeOf(proposal)}
  </RecordCard>
);

export const ProposalList = () => (
  <ListPage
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
