import type { CandidateDto } from '@firstday/backend/api';
import { MatchesPanel } from './MatchesPanel';

export const CandidateShortlists = ({ candidate }: { candidate: CandidateDto }) => (
  <MatchesPanel title="Shortlists" filter={{ candidateId: candidate.id }} />
);
