import type { ProposalDto } from '@firstday/backend/api';
import { MINUTE } from '@firstday/backend/dates';
import { Box } from '@mui/material';
import { FileSignature } from 'lucide-react';
import { count } from '../ui/format';
import { columnsOf } from '../ui/list/columns';
import { ChoiceFilter, SearchFilter, ToggleFilter } from '../ui/list/filters';
import { ListPage } from '../ui/list/ListPage';
import { RecordCard, RecordName } from '../ui/list/RecordCard';
import { PROPOSAL_STATUS } from '../ui/statuses';
import { choicesOf, StatusTag } from '../ui/Tag';
import { Quiet, When } from '../ui/text';
import { formatDate } from '../ui/time';
import { DeleteProposal } from './actions';
import { feeOf, numberOf } from './format';

const { Col, CreatedCol, ActionsCol } = columnsOf<ProposalDto>();

function progressOf({ signedAt, signerName, status, tracking }: ProposalDto) {
  if (signedAt) return `Signed by ${signerName ?? ''} on ${formatDate(signedAt)}`;
  if (status === 'draft') return 'Not sent yet';
  return `${count(tracking.emailOpens, 'email open')}, ${count(tracking.proposalViews, 'view')}`;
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
      render={(one) => <StatusTag looks={PROPOSAL_STATUS} value={one.status} />}
    />
    <Col label="Progress" render={progressOf} />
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
          <Quiet>{progressOf(proposal)}</Quiet>
        </Box>
        <DeleteProposal proposal={proposal} isSmall />
      </>
    }
  >
    <span>
      {proposal.roleTitle} · <strong>{feeOf(proposal)}</strong> GST Inclusive
    </span>
  </RecordCard>
);

export const ProposalList = () => (
  <ListPage
    title="Proposals"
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
