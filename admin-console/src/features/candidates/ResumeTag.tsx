import type { CandidateDto } from '@firstday/backend/api';
import { Tag } from '../../ui/Tag';

interface CandidateProps {
  candidate: CandidateDto;
}

export const ResumeTag = ({ candidate }: CandidateProps) =>
  candidate.resumeUrl ? <Tag tone="success">Available</Tag> : <Tag>Missing</Tag>;
