import type { CandidateDto } from '@firstday/backend/api';
import { DeleteButton } from '../../ui/record/DeleteButton';
import { InterviewsToCancel } from '../shortlists/InterviewsToCancel';

interface CandidateProps {
  candidate: CandidateDto;
}

export const DELETES = 'Their resumes, applications, shortlist places, notes and history go too.';

export const DeleteCandidate = ({ candidate, isSmall }: CandidateProps & { isSmall?: boolean }) => (
  <DeleteButton id={candidate.id} noun="Candidate" name={candidate.fullName} isSmall={isSmall}>
    <p>{DELETES} This cannot be undone.</p>
    <InterviewsToCancel of={{ candidateId: candidate.id }} />
  </DeleteButton>
);
