import type { ProposalDto } from '@firstday/backend/api';
import { statusOf } from '../../api/http';
import { DeleteButton } from '../../ui/record/DeleteButton';
import { numberOf } from './format';

interface ProposalProps {
  proposal: ProposalDto;
}

export function DeleteProposal({ proposal, isSmall }: ProposalProps & { isSmall?: boolean }) {
  if (proposal.archivedAt) return null;
  const isSigned = proposal.status === 'signed';
  return (
    <DeleteButton
      id={proposal.id}
      noun="Proposal"
      name={numberOf(proposal)}
      isSmall={isSmall}
      failure={(error) =>
        `${statusOf(error) ? 'Failed to delete' : 'Error deleting'} proposal. Please try again.`
      }
      {...(isSigned && { label: 'Archive', success: 'Proposal archived' })}
    >
      <p>Are you sure you want to delete the proposal for {proposal.clientName}?</p>
      <p>
        {isSigned
          ? 'It is signed, so it will be archived: it leaves the lists and counts, and its PDF and evidence stay.'
          : 'This action cannot be undone. The proposal and all associated data will be permanently removed.'}
      </p>
    </DeleteButton>
  );
}
