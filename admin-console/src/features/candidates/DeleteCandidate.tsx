import type { CandidateDto } from '@firstday/backend/api';
import { DeleteButton } from '../../ui/record/DeleteButton';
import type { Deletion } from '../../ui/record/DeleteDialog';
import { InterviewsToCancel } from '../shortlists/InterviewsToCancel';

interface CandidateProps {
  candidate: CandidateDto;
}

export const DELETES =
  'Their resumes, documents, checks, references, applications, shortlist places, notes and history go too.';

export const deletionOf = ({ id, fullName }: CandidateDto): Deletion => ({
  id,
  noun: 'Candidate',
  name: fullName,
  children: (
    <>
      <p>{DELETES}</p>
      <InterviewsToCancel of={{ candidateId: id }} />
    </>
  ),
});

export const DeleteCandidate = ({ candidate, isSmall }: CandidateProps & { isSmall?: boolean }) => (
  <DeleteButton {...deletionOf(candidate)} isSmall={isSmall} />
);
