import type { PublicProposalDto } from '@firstday/backend/api';
import type { ApiError } from '../api';

export interface AnswerProps {
  token: string;
  proposal: PublicProposalDto;
  onAttempt: () => void;
  onAnswered: (proposal: PublicProposalDto) => void;
  /** Reloads the proposal, if the refusal means that the page is out of date. */
  onOutdated: (error: ApiError) => unknown;
}
